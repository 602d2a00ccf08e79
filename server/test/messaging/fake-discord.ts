import { fakeEndpoint } from './fake-endpoint.js';

const PATH = '/api/webhooks/1234/fakeDiscordKeyOfTheTests';

/** A webhook. `pings` holds the mentions that would have alerted somebody. */
export async function fakeDiscord() {
  const texts: string[] = [];
  const pings: string[] = [];
  const endpoint = await fakeEndpoint(({ url, body }) => {
    if (url.pathname !== PATH) return { status: 404, body: { message: 'Unknown Webhook', code: 10015 } };
    const { content = '', allowed_mentions } = JSON.parse(body);
    if (!content.trim() || content.length > 2000) {
      return { status: 400, body: { message: 'Invalid Form Body', code: 50035 } };
    }
    // Without `wait`, Discord may answer 204 and save nothing. The fake always does.
    if (url.searchParams.get('wait') !== 'true') return { status: 204 };
    if (allowed_mentions?.parse?.length !== 0)
      pings.push(...(content.match(/@everyone|@here|<@&?\d+>/g) ?? []));
    return { status: 200, body: { id: String(texts.push(content)), content } };
  });
  return { ...endpoint, variables: { DISCORD_WEBHOOK_URL: endpoint.url + PATH }, texts, pings };
}
