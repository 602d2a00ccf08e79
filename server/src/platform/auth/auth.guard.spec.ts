import { ADMIN_TOKEN, bootApp } from '../../../test/boot-app.js';

const AGENT = JSON.stringify({ name: 'Planted', system_prompt: 'Hello.' });
const JSON_TYPE = { 'Content-Type': 'application/json' };
const BEARER = { Authorization: `Bearer ${ADMIN_TOKEN}` };

describe('a request to /v1', () => {
  it.each<[string, string, Record<string, string>]>([
    ['no token, on loopback', '', JSON_TYPE],
    ['the token in the URL', `?token=${ADMIN_TOKEN}`, JSON_TYPE],
    ['the token in the URL as well as the header', `?token=${ADMIN_TOKEN}`, { ...JSON_TYPE, ...BEARER }],
    ['another scheme', '', { ...JSON_TYPE, Authorization: `Basic ${ADMIN_TOKEN}` }],
    ['a wrong token', '', { ...JSON_TYPE, Authorization: `Bearer ${ADMIN_TOKEN}x` }],
    [
      'plain text, a foreign origin and a cookie',
      '',
      { 'Content-Type': 'text/plain', Origin: 'https://other.example', Cookie: `token=${ADMIN_TOKEN}` },
    ],
  ])('is refused, with no effect, when it has %s', async (_what, query, headers) => {
    const { url, api } = await bootApp();

    const response = await fetch(`${url}/v1/agents${query}`, { method: 'POST', headers, body: AGENT });

    expect(response.status).toBe(401);
    expect(response.headers.get('WWW-Authenticate')).toBe('Bearer');
    expect(await response.text()).not.toContain(ADMIN_TOKEN);
    expect((await api.get('/v1/agents')).body.items).toEqual([]);
    expect((await api.get('/v1/audit')).body.items).toEqual([]);
  });

  it('is refused for its token before its body is judged', async () => {
    const { url } = await bootApp();

    const response = await fetch(`${url}/v1/agents`, { method: 'POST', headers: JSON_TYPE, body: '{' });

    expect(await response.json()).toMatchObject({ status: 401, code: 'token_required' });
  });

  it('gets no leave to come from another origin', async () => {
    const { url } = await bootApp();
    const headers = { Origin: 'https://other.example', 'Access-Control-Request-Method': 'POST' };

    const preflight = await fetch(`${url}/v1/agents`, { method: 'OPTIONS', headers });

    expect(preflight.headers.has('Access-Control-Allow-Origin')).toBe(false);
  });

  it('may spell the scheme in any case, and its reply is never cached', async () => {
    const { api } = await bootApp();

    const { status, headers } = await api.get('/v1/status', { Authorization: `bearer ${ADMIN_TOKEN}` });

    expect([status, headers.get('Cache-Control')]).toEqual([200, 'no-store']);
  });

  it.each([
    ['viewer', [200, 403, 403, 403]],
    ['runner', [200, 404, 403, 403]],
    ['approver', [200, 404, 200, 403]],
    ['admin', [200, 404, 200, 200]],
  ] as const)('from the role %s may do what that role and those below it may', async (role, statuses) => {
    const api = await (await bootApp()).as(role, 'Ada');

    const replies = [
      await api.get('/v1/agents'),
      await api.post('/v1/agents/missing/runs'),
      await api.post('/v1/safety/freeze'),
      await api.post('/v1/safety/unfreeze'),
    ];

    expect(replies.map(({ status }) => status)).toEqual(statuses);
  });
});
