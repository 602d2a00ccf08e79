import { existsSync } from 'node:fs';
import { browser } from '../../server/test/browser.js';
import { eventually } from '../../server/test/eventually.js';
import { installation } from '../support/purser.js';

/** Does what the dashboard does with a link. */
async function open(link: string) {
  const { origin, hash } = new URL(link);
  return (await browser(origin).signIn({ code: new URLSearchParams(hash.slice(1)).get('code') })).body;
}

describe('purser serve', () => {
  it('prints a link that signs in as the admin, once, and keeps its code out of the log', async () => {
    const { output } = await installation().serve({ PURSER_LOG_LEVEL: 'debug' });
    const [link, code] = await eventually(() => /http:\S+#code=(\S+)(?=\n)/.exec(output.stdout));

    expect(await open(link)).toMatchObject({ session: { role: 'admin' } });
    expect(await open(link)).toMatchObject({ code: 'invalid_code' });
    expect((output.stdout + output.stderr).split(code!)).toHaveLength(2);
  });
});

describe('purser sign-in', () => {
  it('prints a link alone, with the rights of the token that asks', async () => {
    const purser = installation();
    const { url, api } = await purser.serve();
    const { token } = (await api.post('/v1/tokens', { name: 'Ada', role: 'viewer' })).body;

    const { code, stdout, stderr } = await purser.run(['sign-in']);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/^http:\S+#code=\S+\n$/)]);
    expect(stderr).toContain('It works once');
    expect(await open(stdout)).toMatchObject({ session: { role: 'admin' } });

    const variables = { PURSER_URL: `${url}/`, PURSER_TOKEN: token };
    const link = JSON.parse((await purser.run(['sign-in', '--json'], { variables })).stdout);
    expect(link.url).toBe(`${url}/#code=${link.code}`);
    expect(await open(link.url)).toMatchObject({ session: { name: 'Ada', role: 'viewer' } });
  });

  it('says to start a server when none runs, and makes no data folder', async () => {
    const purser = installation();
    const refusal = { code: 1, stdout: '', stderr: expect.stringContaining('purser serve') };

    expect(await purser.run(['sign-in'])).toMatchObject(refusal);
    expect(existsSync(purser.dataDir)).toBe(false);

    await purser.run(['status']);
    expect(await purser.run(['sign-in'])).toMatchObject(refusal);
  });
});
