import { SECOND_MS } from '../../platform/clock/index.js';
import { postJson } from './post-json.js';
import { judgeStatus } from './reply.js';
import type { Sender } from './sender.js';
import { splitText, withSubject } from './split-text.js';

const MAX_CHARACTERS = 3000;

export function slackChannel({ url }: { url: string }): Sender {
  return {
    name: 'Slack',
    gapMs: SECOND_MS,
    timeoutMs: 15 * SECOND_MS,
    split: (message) => splitText(withSubject(message), MAX_CHARACTERS, escape),
    send(text, _message, signal) {
      const json = JSON.stringify({ text, mrkdwn: false, unfurl_links: false, unfurl_media: false });
      return postJson({ url, json, signal }, judgeStatus);
    },
  };
}

/** Slack reads `<...>` as a mention or a link, as in `<!channel>`. */
function escape(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
