import { existsSync } from 'node:fs';
import { eventually } from '../../server/test/eventually.js';
import { serveOnLoopback } from '../../server/test/loopback.js';
import { example, installation } from '../support/purser.js';

describe('purser freeze', () => {
  it('refuses a folder with no database, as do the audit and the decisions on moves', async () => {
    const purser = installation();
    for (const command of [
      'freeze',
      'unfreeze',
      'audit verify',
      'audit export',
      'moves confirm move_1',
      'moves reject move_1',
      'moves requote move_1',
    ]) {
      expect(await purser.run(command.split(' '))).toEqual({
        code: 1,
        stdout: '',
        stderr: expect.stringContaining(`There is no Purser database in ${purser.dataDir}`),
      });
    }
    expect(existsSync(purser.dataDir)).toBe(false);
  });

  it('reaches a command that holds the folder', async () => {
    const asked: unknown[] = [];
    const silentModel = await serveOnLoopback((request) => void asked.push(request.url));
    const purser = installation();
    await purser.run(['agents', 'import', example('paper-trader')]);
    const model = { OPENAI_BASE_URL: silentModel, PURSER_MODEL: 'mock', PURSER_MARKET_DATA: 'simulated' };
    const { child, exited } = purser.launch(['agents', 'run', 'paper-trader', 'Buy'], model);
    await eventually(() => asked.length > 0);

    const frozen = await purser.run(['freeze']);

    expect(frozen).toEqual({ code: 0, stdout: expect.stringContaining(purser.dataDir), stderr: '' });
    expect(child.exitCode).toBeNull();
    child.kill('SIGINT');
    await exited;
    expect(JSON.parse((await purser.run(['status', '--json'])).stdout).frozen).toBe(true);
  });

  it('is not stopped by a stray setting, and nor is any client of a running server', async () => {
    const purser = installation();
    const stray = { variables: { OPENAI_API_KEY: 'sk-for-another-program' } };
    const { url, kill } = await purser.serve();

    expect(await purser.run(['unfreeze'], stray)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(url),
    });
    expect(await purser.run(['doctor'], stray)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^warning +Settings +PURSER_MODEL/m),
    });

    await kill('SIGINT');
    expect(await purser.run(['status'], stray)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('PURSER_MODEL'),
    });
    expect(await purser.run(['freeze'], stray)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('frozen'),
    });
  });
});
