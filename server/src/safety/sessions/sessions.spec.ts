import { ADMIN_TOKEN, bootApp, type BootOptions } from '../../../test/boot-app.js';
import { browser, signedIn } from '../../../test/browser.js';
import { DAY_MS } from '../../platform/clock/index.js';
import { MAX_PER_TOKEN } from '../../platform/auth/stand-ins.js';

const ENDED = { status: 401, code: 'session_ended' };

async function bootWithAda(options?: BootOptions) {
  const booted = await bootApp(options);
  const { id, token } = (await booted.api.post('/v1/tokens', { name: 'Ada', role: 'approver' })).body;
  return { ...booted, token, revoke: () => booted.api.delete(`/v1/tokens/${id}`) };
}

const attributesOf = ({ headers }: { headers: Headers }) => headers.get('Set-Cookie')!.split('; ').slice(1);

describe('signing a browser in with a token', () => {
  it("gives it the token's name and role, and no more", async () => {
    const { url, api, token } = await bootWithAda();
    const page = browser(url);
    expect(await page.session()).toBeNull();

    const { status, body, headers } = await page.signIn({ token });

    const session = { name: 'Ada', role: 'approver', expires_at: '2026-06-15T12:00:00.000Z' };
    expect([status, body, headers.get('Cache-Control')]).toEqual([200, { session }, 'no-store']);
    expect(await page.session()).toEqual(session);
    expect((await page.send('POST', '/v1/safety/freeze')).status).toBe(200);
    expect((await page.send('POST', '/v1/safety/unfreeze')).status).toBe(403);
    expect((await api.get('/v1/audit?actor=Ada')).body.items).toMatchObject([
      { action: 'session.started', details: { role: 'approver', via: 'token' } },
      { actor: { kind: 'token', name: 'Ada' } },
    ]);
  });

  it('sets a cookie that scripts cannot read and other sites cannot send, and is Secure under HTTPS', async () => {
    const { url, token } = await bootWithAda();
    const behindTls = { Origin: url.replace('http:', 'https:') };

    const plain = attributesOf(await browser(url).signIn({ token }));
    const secure = attributesOf(await browser(url).signIn({ token }, behindTls));

    expect(plain).toEqual(
      expect.arrayContaining(['HttpOnly', 'SameSite=Strict', 'Path=/', 'Max-Age=1209600']),
    );
    expect([plain.includes('Secure'), secure.includes('Secure')]).toEqual([false, true]);
  });

  it('uses a secret that is not the token, is no token, and is not stored', async () => {
    const { url, api, sql, token } = await bootWithAda();
    const [name, secret] = (await signedIn(url, token)).cookie().split('=') as [string, string];

    const stored = JSON.stringify([
      await sql('SELECT * FROM token_stand_ins'),
      (await api.get('/v1/audit')).body,
    ]);

    expect(stored).not.toContain(secret);
    expect((await api.get('/v1/status', { Authorization: `Bearer ${secret}` })).status).toBe(401);
    expect((await browser(url, `${name}=${token}`).get('/v1/status')).body).toMatchObject(ENDED);
    expect((await browser(url).signIn({ code: secret })).status).toBe(401);
  });

  it('names its cookie apart from that of another server on the host', async () => {
    const nameOn = async ({ url }: { url: string }) =>
      (await signedIn(url, ADMIN_TOKEN)).cookie().split('=')[0];

    expect(await nameOn(await bootApp())).not.toBe(await nameOn(await bootApp()));
  });

  it('takes either a token or a code, and keeps the session that it had after a mistake', async () => {
    const { url, token } = await bootWithAda();
    const page = await signedIn(url, token);

    const replies = [
      await page.signIn({}),
      await page.signIn({ token, code: 'both' }),
      await page.signIn({ token: 'wrong' }),
    ];

    expect(replies.map(({ status }) => status)).toEqual([400, 400, 401]);
    expect(await page.session()).toMatchObject({ name: 'Ada' });
  });

  it('is slowed after ten failures of any kind, which locks out no session and no generated token', async () => {
    const { url, api, token } = await bootWithAda();
    const [page, guesser] = [await signedIn(url, token), browser(url)];
    for (let round = 0; round < 5; round++) {
      expect((await guesser.signIn({ token: `wrong-${round}` })).body.code).toBe('invalid_token');
      expect((await guesser.signIn({ code: `wrong-${round}` })).body.code).toBe('invalid_code');
    }

    for (const input of [{ token: 'wrong' }, { code: 'wrong' }]) {
      const { body, headers } = await guesser.signIn(input);
      expect([body.status, body.code, headers.has('Retry-After')]).toEqual([429, 'too_many_sign_ins', true]);
    }
    const { code } = (await api.post('/v1/sign-in-links')).body;
    expect((await page.get('/v1/status')).status).toBe(200);
    expect((await browser(url).signIn({ token })).status).toBe(200);
    expect((await browser(url).signIn({ code })).status).toBe(200);
  });
});

describe('a session', () => {
  it('ends on sign-out, for a copy of its cookie and its streams too, and leaves other browsers alone', async () => {
    const { url, api, token } = await bootWithAda();
    const [page, phone] = [await signedIn(url, token), await signedIn(url, token)];
    const copy = browser(url, page.cookie());
    const stream = await page.fetch('/v1/changes');

    const reply = await page.signOut();

    expect(reply.body).toEqual({ session: null });
    expect(attributesOf(reply)).toContain('Expires=Thu, 01 Jan 1970 00:00:00 GMT');
    await expect(stream.text()).resolves.toContain('heartbeat');
    expect((await copy.get('/v1/status')).body).toMatchObject(ENDED);
    expect((await copy.signOut()).status).toBe(200);
    expect((await phone.get('/v1/status')).status).toBe(200);
    expect((await api.get('/v1/audit?action=session.ended')).body.items).toHaveLength(1);
  });

  it('ends when its browser signs in again', async () => {
    const { url, token } = await bootWithAda();
    const page = await signedIn(url, token);
    const before = browser(url, page.cookie());

    await page.signIn({ token: ADMIN_TOKEN });

    expect([await before.session(), await page.session()]).toMatchObject([null, { role: 'admin' }]);
  });

  it('ends with its token, and so do its streams', async () => {
    const { url, token, revoke } = await bootWithAda();
    const page = await signedIn(url, token);
    const stream = await page.fetch('/v1/changes');

    await revoke();

    await expect(stream.text()).resolves.toContain('heartbeat');
    expect((await page.get('/v1/status')).body).toMatchObject(ENDED);
    expect(await page.session()).toBeNull();
  });

  it('ends after 14 days, even in the middle of a stream', async () => {
    const { url, clock, token } = await bootWithAda();
    const page = await signedIn(url, token);

    clock.advance(14 * DAY_MS - 50);
    const stream = await page.fetch('/v1/changes');
    expect([stream.status, await stream.text()]).toEqual([200, ': heartbeat\n\n']);

    clock.advance(50);
    expect((await page.get('/v1/status')).body).toMatchObject(ENDED);
  });

  it('outlasts a restart, unless it stands for an admin token that has changed', async () => {
    const { url, token, restart } = await bootWithAda();
    const cookies = [(await signedIn(url, ADMIN_TOKEN)).cookie(), (await signedIn(url, token)).cookie()];
    const rolesOn = ({ url }: { url: string }) =>
      Promise.all(cookies.map(async (cookie) => (await browser(url, cookie).session())?.role));

    const same = await restart();
    expect(await rolesOn(same)).toEqual(['admin', 'approver']);

    const changed = await same.restart({ variables: { GATEWAY_AUTH_TOKEN: 'another-admin-token' } });
    expect(await rolesOn(changed)).toEqual([undefined, 'approver']);
  });

  it("gives way to newer ones of its own token, and never to another token's", async () => {
    const { url, token } = await bootWithAda();
    const pages = [await signedIn(url, ADMIN_TOKEN)];

    for (let count = 0; count <= MAX_PER_TOKEN; count++) pages.push(await signedIn(url, token));

    const sessions = await Promise.all(pages.slice(0, 3).map((page) => page.session()));
    expect(sessions).toMatchObject([{ role: 'admin' }, null, { name: 'Ada' }]);
  });
});
