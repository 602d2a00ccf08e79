import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { example, installation } from '../support/purser.js';

describe('purser agents', () => {
  it('creates, updates, exports, imports, archives and restores an agent', async () => {
    const purser = installation();
    await purser.serve();
    const agents = (args: string[], sent?: unknown) =>
      purser.run(['agents', ...args], { stdin: JSON.stringify(sent) });

    const desk = { name: 'Desk', system_prompt: 'Be\u001b[2J brief.', tool_names: ['get_prize'] };
    expect(await agents(['create', '-'], desk)).toEqual({
      code: 0,
      stdout: 'Created desk (version 1).\n',
      stderr: expect.stringMatching(/^warning: .*get_prize/),
    });

    const optIn = { risk_tier_max: 3, allow_autonomous_fund_moves: true };
    const update = ['update', 'desk', '-', '--confirm-autonomous-fund-moves', '--if-version'];
    expect(await agents([...update, '7'], optIn)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('version 1'),
    });
    expect((await agents([...update, '1'], optIn)).stdout).toBe('Updated desk (version 2).\n');
    expect((await agents(['get', 'desk'])).stdout).toContain('Be brief.');

    const file = join(purser.home, 'desk.json');
    writeFileSync(file, (await agents(['export', 'desk'])).stdout);
    expect(JSON.parse(readFileSync(file, 'utf8')).system_prompt).toBe(desk.system_prompt);
    const replace = ['import', '--file', file, '--replace'];
    expect(await agents(replace)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('confirm_autonomous'),
    });
    expect((await agents([...replace, '--confirm-autonomous-fund-moves'])).code).toBe(0);

    await agents(['archive', 'desk']);
    expect(JSON.parse((await agents(['list', '--archived', '--json'])).stdout)).toMatchObject([
      { id: 'desk' },
    ]);
    expect((await agents(['restore', 'desk'])).stdout).toMatch(/^Restored desk/);
  });

  it('syncs the files that are in order, and fails for the one that is not', async () => {
    const purser = installation();
    await purser.serve();
    writeFileSync(join(purser.dataDir, 'agents/prices.json'), readFileSync(example('price-checker')));
    writeFileSync(join(purser.dataDir, 'agents/broken.json'), '{"name":');

    expect(await purser.run(['agents', 'sync'])).toEqual({
      code: 1,
      stdout: 'Loaded  price-checker\n',
      stderr: expect.stringMatching(/broken\.json: Invalid JSON at line 1/),
    });
  });
});
