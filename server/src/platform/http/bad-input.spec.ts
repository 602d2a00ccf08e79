import { gzipSync } from 'node:zlib';
import { ADMIN_TOKEN, bootApp } from '../../../test/boot-app.js';

const MEGABYTE = 1024 * 1024;
const TOKEN = '{"name": "Ada", "role": "viewer"}';
const GZIP = { 'Content-Encoding': 'gzip' };

async function postToken(body: string | Buffer, headers = {}) {
  const { url } = await bootApp();
  return fetch(`${url}/v1/tokens`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${ADMIN_TOKEN}`, 'Content-Type': 'application/json', ...headers },
    body,
  });
}

describe('a body', () => {
  it('with a wrong field gets a problem that names it', async () => {
    const response = await postToken('{"name": "Ada", "role": "boss"}');

    const message = 'Must be one of: "viewer", "runner", "approver", "admin".';
    expect(response.headers.get('Content-Type')).toMatch(/^application\/problem\+json/);
    expect(await response.json()).toEqual({
      title: 'Bad Request',
      status: 400,
      code: 'invalid',
      detail: `role: ${message}`,
      errors: [{ path: 'role', code: 'invalid_value', message }],
    });
  });

  it('may be exactly 1 MB', async () => {
    expect((await postToken(TOKEN.padEnd(MEGABYTE))).status).toBe(201);
  });

  it.each<[string, number, string, string | Buffer, object]>([
    ['is a byte over 1 MB', 413, 'body_too_large', TOKEN.padEnd(MEGABYTE + 1), {}],
    ['unpacks to over 1 MB', 413, 'body_too_large', gzipSync(TOKEN.padEnd(2 * MEGABYTE)), GZIP],
    ['is not the gzip that it claims to be', 400, 'unreadable_body', TOKEN, GZIP],
    ['is cut short', 400, 'invalid_json', TOKEN.slice(0, -1), {}],
    ['is nested past 64 levels', 400, 'json_too_deep', '['.repeat(65) + ']'.repeat(65), {}],
    ['is null', 400, 'invalid', 'null', {}],
    ['is a list', 400, 'invalid', `[${TOKEN}]`, {}],
    ['is in Latin-1', 400, 'invalid_encoding', Buffer.from(TOKEN.replace('Ada', 'René'), 'latin1'), {}],
    ['is sent as plain text', 415, 'unsupported_media_type', TOKEN, { 'Content-Type': 'text/plain' }],
  ])('that %s gets %i %s', async (_what, status, code, body, headers) => {
    const response = await postToken(body, headers);

    expect(response.status).toBe(status);
    expect(await response.json()).toMatchObject({ status, code });
  });
});

describe('a URL', () => {
  it.each([
    ['/v1/agents/%E0%A4%A', 400, '%E0%A4%A'],
    ['/%E0%A4%A', 404, 'There is no route'],
    ['/v1/agents/a%00b', 404, 'There is no agent'],
    ['/v1/agnets', 404, 'There is no route GET /v1/agnets.'],
    ['/v1/agents?limit=0', 400, 'limit: Must be a whole number from 1 to 500.'],
    ['/v1/agents?limit=1&limit=2', 400, 'limit: '],
    ['/v1/agents?archive=true', 400, 'The nearest valid name is "archived".'],
  ])('such as %s gets a problem with status %i', async (path, status, detail) => {
    const { api } = await bootApp();

    const { headers, body } = await api.get(path);

    expect(headers.get('Content-Type')).toMatch(/^application\/problem\+json/);
    expect(body).toMatchObject({ status, detail: expect.stringContaining(detail) });
  });

  it('that holds a secret does not get it back', async () => {
    const { api } = await bootApp();

    expect((await api.get(`/v1/agents/${ADMIN_TOKEN}`)).body.detail).toContain('"[redacted]"');
  });
});

describe('an unexpected fault', () => {
  it('gives 500, and none of its details', async () => {
    const { api, sql } = await bootApp();
    await sql('DROP TABLE agent_definitions');

    const { body } = await api.get('/v1/agents');

    expect(body).toMatchObject({ status: 500, code: 'internal' });
    expect(JSON.stringify(body)).not.toContain('agent_definitions');
  });
});
