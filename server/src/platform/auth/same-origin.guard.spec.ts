import { ADMIN_TOKEN, bootApp } from '../../../test/boot-app.js';
import { browser, signedIn } from '../../../test/browser.js';

const AGENT = { name: 'Planted', system_prompt: 'Hello.' };
const FOREIGN = { Origin: 'https://other.example' };
const CROSS_ORIGIN = { status: 403, code: 'cross_origin' };

async function bootSignedIn(variables = {}) {
  const booted = await bootApp({ variables });
  const agents = async () => (await booted.api.get('/v1/agents')).body.items;
  return { ...booted, agents, page: await signedIn(booted.url, ADMIN_TOKEN) };
}

describe('a write with the cookie', () => {
  it.each<[string, Record<string, string | undefined>]>([
    ['a foreign origin', FOREIGN],
    ['a foreign origin and plain text', { ...FOREIGN, 'Content-Type': 'text/plain' }],
    ['no origin', { Origin: undefined }],
    ['an opaque origin', { Origin: 'null' }],
    ['another port of this host as its origin', { Origin: 'http://127.0.0.1:1' }],
    ["the browser's word that it is only the same site", { 'Sec-Fetch-Site': 'same-site' }],
  ])('is refused, with no effect, when it has %s', async (_what, headers) => {
    const { url, api, page, agents } = await bootSignedIn();
    const { code } = (await api.post('/v1/sign-in-links')).body;

    const replies = [
      await page.send('POST', '/v1/agents', AGENT, headers),
      await page.send('POST', '/v1/safety/freeze', undefined, headers),
      await page.send('DELETE', '/v1/notifications', undefined, headers),
      await page.signIn({ code }, headers),
      await page.signOut(headers),
    ];

    for (const { body, headers } of replies) {
      expect([body, headers.has('Set-Cookie')]).toMatchObject([CROSS_ORIGIN, false]);
    }
    expect(await agents()).toEqual([]);
    expect((await api.get('/v1/audit')).body.items).toMatchObject([{ action: 'session.started' }]);
    expect((await browser(url).signIn({ code })).status).toBe(200);
  });

  it('is refused, with no effect, when its body is plain text', async () => {
    const { page, agents } = await bootSignedIn();

    const { status } = await page.send('POST', '/v1/agents', AGENT, { 'Content-Type': 'text/plain' });

    expect([status, await agents()]).toEqual([415, []]);
  });

  it('passes a proxy that rewrites the host, if the browser vouches for the origin', async () => {
    const { page } = await bootSignedIn();
    const headers = { Origin: 'https://purser.example', 'Sec-Fetch-Site': 'same-origin' };

    expect((await page.send('POST', '/v1/agents', AGENT, headers)).status).toBe(201);
  });

  it.each([
    ['0', 403],
    ['1', 201],
  ])('behind %s trusted proxies, from the forwarded host, gets %i', async (PURSER_TRUST_PROXY, status) => {
    const { page } = await bootSignedIn({ PURSER_TRUST_PROXY });
    const headers = { Origin: 'http://purser.example', 'X-Forwarded-Host': 'purser.example' };

    expect((await page.send('POST', '/v1/agents', AGENT, headers)).status).toBe(status);
  });
});

describe('the cookie', () => {
  it('needs no origin for a read, which no other origin is given leave to see', async () => {
    const { page } = await bootSignedIn();

    expect((await page.get('/v1/status', { Origin: undefined })).status).toBe(200);
    expect((await page.get('/v1/status', FOREIGN)).headers.has('Access-Control-Allow-Origin')).toBe(false);
  });

  it('does not make up for a token in the URL, or a wrong one in the header', async () => {
    const { page } = await bootSignedIn();

    expect((await page.get(`/v1/changes?token=${ADMIN_TOKEN}`)).body.code).toBe('token_required');
    expect((await page.get('/v1/status', { Authorization: 'Bearer wrong' })).body.code).toBe('invalid_token');
  });

  it('is not given for a token in the URL', async () => {
    const page = browser((await bootApp()).url);

    const { status, body } = await page.send('POST', `/auth/session?token=${ADMIN_TOKEN}`, {});

    expect([status, page.cookie()]).toEqual([400, undefined]);
    expect(JSON.stringify(body)).not.toContain(ADMIN_TOKEN);
  });

  it('still works behind a proxy that asks for a password of its own', async () => {
    const { page } = await bootSignedIn();

    expect((await page.get('/v1/status', { Authorization: `Basic ${btoa('ada:proxy')}` })).status).toBe(200);
  });
});
