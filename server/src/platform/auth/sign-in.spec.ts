import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { apiClient } from '../../../test/api-client.js';
import { ADMIN_TOKEN, bootApp } from '../../../test/boot-app.js';
import { tempFolder } from '../../../test/cleanup.js';

const statusWith = async (url: string, token: string, headers = {}) =>
  (await apiClient(url, token).get('/v1/status', headers)).status;

const failTimes = (count: number, url: string, headers?: (index: number) => object) =>
  Promise.all(
    Array.from({ length: count }, (_, index) => statusWith(url, `wrong-${index}`, headers?.(index))),
  );

async function bootWithTokenFile(content?: string) {
  const PURSER_DATA_DIR = tempFolder();
  const file = join(PURSER_DATA_DIR, 'admin-token');
  if (content !== undefined) writeFileSync(file, content, { mode: 0o644 });
  const booted = await bootApp({ variables: { GATEWAY_AUTH_TOKEN: '', PURSER_DATA_DIR } });
  return { ...booted, token: readFileSync(file, 'utf8').trim(), mode: statSync(file).mode & 0o777 };
}

describe('the admin token', () => {
  it('is made at first boot, for its owner alone, and outlasts a restart', async () => {
    const { token, mode, restart } = await bootWithTokenFile();

    expect(token).toMatch(/^psr_[\w-]{43}$/);
    expect(mode).toBe(0o600);
    expect(await statusWith((await restart()).url, token)).toBe(200);
  });

  it('is made afresh, and as privately, over an empty file', async () => {
    const { url, token, mode } = await bootWithTokenFile('\n');

    expect(mode).toBe(0o600);
    expect(await statusWith(url, token)).toBe(200);
  });

  it('gives way to GATEWAY_AUTH_TOKEN', async () => {
    const { token, restart } = await bootWithTokenFile();

    const { url } = await restart({ variables: { GATEWAY_AUTH_TOKEN: ADMIN_TOKEN } });

    expect([await statusWith(url, token), await statusWith(url, ADMIN_TOKEN)]).toEqual([401, 200]);
  });

  it('is not written down when it comes from the environment', async () => {
    const { settings } = await bootApp();

    expect(existsSync(join(settings.dataDir, 'admin-token'))).toBe(false);
  });
});

describe('failed sign-ins', () => {
  it('are cut off after ten, even when sent at once, and then a right guess looks like a wrong one', async () => {
    const { url, api } = await bootApp();

    const statuses = await failTimes(15, url);
    const { body, headers } = await api.get('/v1/status');

    expect(statuses.sort()).toEqual([...Array(10).fill(401), ...Array(5).fill(429)]);
    expect(body).toMatchObject({ status: 429, code: 'too_many_sign_ins' });
    expect(headers.get('Retry-After')).toMatch(/^[1-9]\d*$/);
  });

  it('guard a token that a person wrote into the file', async () => {
    const { url, token } = await bootWithTokenFile('open-sesame\r\n');

    await failTimes(10, url);

    expect(await statusWith(url, token)).toBe(429);
  });

  it('lock out neither a named token nor an admin who signed in from there before', async () => {
    const { url, api, as } = await bootApp();
    const approver = await as('approver');

    await failTimes(11, url);

    expect((await approver.post('/v1/safety/freeze')).status).toBe(200);
    expect((await api.get('/v1/status')).status).toBe(200);
  });

  it('never lock out a generated admin token', async () => {
    const { url, token } = await bootWithTokenFile();

    await failTimes(11, url);

    expect(await statusWith(url, token)).toBe(200);
  });

  it.each([
    ['0', 1],
    ['1', 0],
  ])(
    'behind %s trusted proxies, from eleven forwarded addresses, meet %i refusals',
    async (PURSER_TRUST_PROXY, refusals) => {
      const { url } = await bootApp({ variables: { PURSER_TRUST_PROXY } });

      const statuses = await failTimes(11, url, (index) => ({ 'X-Forwarded-For': `192.0.2.${index}` }));

      expect(statuses.filter((status) => status === 429)).toHaveLength(refusals);
    },
  );
});
