import { Webhook } from 'standardwebhooks';
import { fakeEndpoint } from './fake-endpoint.js';

export const SIGNING_KEY = `whsec_${Buffer.alloc(32, 1).toString('base64')}`;

/** A Standard Webhooks receiver that keeps one payload for each id. It checks timestamps against the real time. */
export async function fakeReceiver() {
  const received = new Map<unknown, unknown>();
  const endpoint = await fakeEndpoint(({ headers, body }) => {
    try {
      received.set(
        headers['webhook-id'],
        new Webhook(SIGNING_KEY).verify(body, headers as Record<string, string>),
      );
      return { status: 204 };
    } catch (error) {
      return { status: 401, body: (error as Error).message };
    }
  });
  return {
    ...endpoint,
    variables: { WEBHOOK_URL: `${endpoint.url}/hooks`, WEBHOOK_SECRET: SIGNING_KEY },
    received,
  };
}
