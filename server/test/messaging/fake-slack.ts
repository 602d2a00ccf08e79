import { fakeEndpoint } from './fake-endpoint.js';

export const SLACK_PATH = '/services/T000/B000/fakeSlackKeyOfTheTests';

/** An incoming webhook. `texts` holds what was posted, still escaped. */
export async function fakeSlack() {
  const texts: string[] = [];
  const endpoint = await fakeEndpoint(({ url, body }) => {
    if (url.pathname !== SLACK_PATH) return { status: 404, body: 'no_service' };
    const { text } = JSON.parse(body);
    if (typeof text !== 'string' || !text.trim() || text.length > 3000)
      return { status: 400, body: 'invalid_payload' };
    texts.push(text);
    return { status: 200, body: 'ok' };
  });
  return { ...endpoint, variables: { SLACK_WEBHOOK_URL: endpoint.url + SLACK_PATH }, texts };
}
