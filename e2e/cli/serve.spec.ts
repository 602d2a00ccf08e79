import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveOnLoopback } from '../../server/test/loopback.js';
import { installation, ROOT } from '../support/purser.js';

const ONE_ERROR_LINE = /^error: [^\n]+\n$/;

describe('purser', () => {
  it('shows help and its version, and exits 2 on wrong usage, all without a data folder', async () => {
    const purser = installation();
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

    expect(await purser.run(['--help'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Usage: purser'),
    });
    expect(await purser.run(['--version'])).toMatchObject({ code: 0, stdout: `${version}\n` });
    for (const args of [
      ['agnets'],
      ['agents', 'create'],
      ['agents', 'run', 'a', '--input-json', '[1]'],
      ['runs', 'list', '--limit', '0'],
      ['tokens', 'create', 'ci', '--role', 'owner'],
    ]) {
      expect(await purser.run(args)).toMatchObject({ code: 2, stdout: '' });
    }
    expect(existsSync(purser.dataDir)).toBe(false);
  });
});

describe('purser serve', () => {
  it('says how to sign in, is found by commands, refuses a second server, and stops cleanly', async () => {
    const purser = installation();
    const { url, token, output, kill } = await purser.serve();

    expect(output.stdout).toContain('Demo mode');
    expect(output.stdout).toContain(join(purser.dataDir, 'admin-token'));
    expect(output.stdout + output.stderr).not.toContain(token);
    expect((await purser.run(['status'])).stdout).toContain(url);

    const second = await purser.run(['serve']);
    expect(second).toMatchObject({ code: 1, stderr: expect.stringMatching(ONE_ERROR_LINE) });
    expect(second.stderr).toContain(url);

    expect(await kill('SIGINT')).toBe(0);
    expect(existsSync(join(purser.dataDir, 'server.json'))).toBe(false);

    const unreachable = await purser.run(['status'], { variables: { PURSER_URL: url } });
    expect(unreachable).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`Cannot reach Purser at ${url}`),
    });
  });

  it('names a wrong setting, or a port in use, in one line', async () => {
    const purser = installation();
    const { port } = new URL(await serveOnLoopback((_request, response) => response.end()));

    for (const PURSER_PORT of ['eighty', port]) {
      const { code, stderr } = await purser.run(['serve'], { variables: { PURSER_PORT } });
      expect(code).toBe(1);
      expect(stderr).toMatch(ONE_ERROR_LINE);
      expect(stderr).toContain('PURSER_PORT');
    }
  });
});

describe('finding the server', () => {
  it('does not trust a server.json that no server stands behind', async () => {
    const purser = installation();
    const requests: unknown[] = [];
    const url = await serveOnLoopback((request, response) => (requests.push(request.url), response.end()));
    mkdirSync(purser.dataDir);
    writeFileSync(join(purser.dataDir, 'server.json'), JSON.stringify({ url, pid: process.pid }));

    const { code, stdout } = await purser.run(['status']);

    expect(code).toBe(0);
    expect(stdout).toContain('not running');
    expect(requests).toEqual([]);
    expect(existsSync(join(purser.dataDir, 'server.json'))).toBe(false);
  });
});
