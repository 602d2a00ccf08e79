import { Webhook } from 'standardwebhooks';
import { type Clock, SECOND_MS } from '../../platform/clock/index.js';
import type { WebhookSettings } from '../../platform/config/index.js';
import { postJson } from './post-json.js';
import { judgeStatus } from './reply.js';
import type { Sender } from './sender.js';

/** Standard Webhooks. A new try keeps the id and the body, and is signed afresh. */
export function webhookChannel({ url, secret }: WebhookSettings, clock: Clock): Sender {
  return {
    name: 'the webhook receiver',
    gapMs: 0,
    timeoutMs: 15 * SECOND_MS,
    retryWaitsMs: [SECOND_MS, 5 * SECOND_MS],
    split: ({ subject = null, text }) => [
      JSON.stringify({ type: 'message.sent', timestamp: new Date(clock.now()), data: { subject, text } }),
    ],
    send(json, { id }, signal) {
      const headers = signedHeaders(secret, id, clock.now(), json);
      return postJson({ url, json, headers, signal }, (reply) => judgeStatus(reply, { goneStatus: 410 }));
    },
  };
}

export function signedHeaders(
  secret: string,
  id: string,
  epochMs: number,
  body: string,
): Record<string, string> {
  return {
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(epochMs / SECOND_MS)),
    'webhook-signature': new Webhook(secret).sign(id, new Date(epochMs), body),
  };
}
