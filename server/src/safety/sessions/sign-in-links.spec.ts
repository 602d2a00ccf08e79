import { apiClient } from '../../../test/api-client.js';
import { ADMIN_TOKEN, bootApp } from '../../../test/boot-app.js';
import { browser, signedIn } from '../../../test/browser.js';
import { MINUTE_MS } from '../../platform/clock/index.js';

const REFUSED = { status: 401, code: 'invalid_code', detail: expect.stringContaining('purser sign-in') };

async function bootWithViewer() {
  const booted = await bootApp();
  const { url, api } = booted;
  const { id, token } = (await api.post('/v1/tokens', { name: 'Ada', role: 'viewer' })).body;
  return {
    ...booted,
    newLink: async () => (await apiClient(url, token).post('/v1/sign-in-links')).body,
    open: async ({ code }: { code: string }) => (await browser(url).signIn({ code })).body,
    revoke: () => api.delete(`/v1/tokens/${id}`),
  };
}

describe('a sign-in link', () => {
  it('carries its code in the fragment, and signs in as the token that asked for it', async () => {
    const { api, newLink, open } = await bootWithViewer();

    const link = await newLink();

    expect(link).toMatchObject({ path: `/#code=${link.code}`, expires_at: '2026-06-01T12:15:00.000Z' });
    expect((await open(link)).session).toMatchObject({ name: 'Ada', role: 'viewer' });
    expect((await api.get('/v1/audit?action=session')).body.items).toMatchObject([
      { actor: { name: 'Ada' }, details: { via: 'link' } },
    ]);
  });

  it('works once, even when opened in several browsers at once', async () => {
    const { newLink, open } = await bootWithViewer();
    const link = await newLink();

    const replies = await Promise.all([open(link), open(link), open(link)]);

    expect(replies.filter(({ session }) => session)).toHaveLength(1);
    expect(await open(link)).toMatchObject(REFUSED);
  });

  it('expires after 15 minutes', async () => {
    const { clock, newLink, open } = await bootWithViewer();
    const [first, second] = [await newLink(), await newLink()];

    clock.advance(15 * MINUTE_MS - 1);
    expect(await open(first)).toMatchObject({ session: { name: 'Ada' } });

    clock.advance(1);
    expect(await open(second)).toMatchObject(REFUSED);
  });

  it('ends with its token', async () => {
    const { newLink, open, revoke } = await bootWithViewer();
    const link = await newLink();

    await revoke();

    expect(await open(link)).toMatchObject(REFUSED);
  });

  it('is neither a token nor a cookie', async () => {
    const { url, newLink } = await bootWithViewer();
    const { code } = await newLink();
    const [cookieName] = (await signedIn(url, ADMIN_TOKEN)).cookie().split('=');

    expect((await apiClient(url, code).get('/v1/status')).status).toBe(401);
    expect((await browser(url, `${cookieName}=${code}`).get('/v1/status')).status).toBe(401);
  });

  it('is not given to a session, which could then renew itself for ever', async () => {
    const page = await signedIn((await bootApp()).url, ADMIN_TOKEN);

    const { body } = await page.send('POST', '/v1/sign-in-links');

    expect(body).toMatchObject({ status: 403, code: 'bearer_required' });
  });
});
