import { z } from 'zod';
import { SECOND_MS } from '../../platform/clock/index.js';
import { postJson } from './post-json.js';
import { judgeStatus, parseReply, type Reply } from './reply.js';
import type { Attempt, Sender } from './sender.js';
import { splitText, withSubject } from './split-text.js';

const MAX_CHARACTERS = 2000;
const SUPPRESS_EMBEDS = 4;

const REFUSAL = z.object({ message: z.string().optional(), retry_after: z.number().optional() });

export function discordChannel(settings: { url: string }): Sender {
  const url = new URL(settings.url);
  // Without it, Discord answers 204 even for a message that it did not save.
  url.searchParams.set('wait', 'true');
  return {
    name: 'Discord',
    gapMs: SECOND_MS / 2,
    timeoutMs: 15 * SECOND_MS,
    split: (message) => splitText(withSubject(message), MAX_CHARACTERS),
    send(content, _message, signal) {
      const json = JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS });
      return postJson({ url: url.href, json, signal }, judge);
    },
  };
}

function judge(reply: Reply): Attempt {
  const said = parseReply(reply, REFUSAL);
  return judgeStatus(reply, { reason: said?.message, retryAfterSeconds: said?.retry_after, goneStatus: 404 });
}
