import { join } from 'node:path';
import { eventually } from '../../server/test/eventually.js';
import { installation, ROOT } from '../support/purser.js';

type Purser = ReturnType<typeof installation>;

function workflowsOf(purser: Purser) {
  return (args: string[], sent?: unknown) =>
    purser.run(['workflows', ...args], { stdin: JSON.stringify(sent) });
}

function pausingFor(seconds: number) {
  const add = { op: 'add', a: '{{ input.a }}', b: '{{ trigger.b }}' };
  return {
    name: 'Slow sum',
    steps: [
      { id: 'pause', kind: 'wait', seconds },
      { id: 'sum', kind: 'tool_call', tool: 'calculate', input: add },
    ],
  };
}

const QUOTE = { id: 'quote', kind: 'tool_call', tool: 'get_price', input: { symbol: 'ETH' } };
const TELL = { id: 'tell', kind: 'send_message', channel: 'telegram', text: 'Done' };
const RUN_SLOW_SUM = ['run', 'slow-sum', '--input-json', '{"a":"2"}', '--trigger-json', '{"b":"3"}'];

describe('purser workflows', () => {
  it('names each problem that stops a workflow from being saved or published', async () => {
    const purser = installation();
    await purser.serve();
    const workflows = workflowsOf(purser);

    const wrong = { name: 'Quote', steps: [{ ...QUOTE, tool: 'get_prize', next: 'nowhere' }] };
    const validation = await workflows(['validate', '-'], wrong);
    const problems = validation.stdout.match(/^error: .*\n/gm)!;
    expect(validation.code).toBe(1);
    expect(problems.toSorted()).toEqual([
      expect.stringMatching(/^error: steps\[0\]\.next: .+ \[\w+\]\n$/),
      expect.stringMatching(/^error: steps\[0\]\.tool: .+ \[unknown_tool\]\n$/),
    ]);
    expect(await workflows(['create', '-'], wrong)).toEqual({
      code: 1,
      stdout: '',
      stderr: problems.join(''),
    });

    const created = await workflows(['create', '-'], { name: 'Quote', steps: [QUOTE, TELL] });
    expect(created.stdout).toBe('Created quote (version 1, a draft).\n');
    expect(await workflows(['publish', 'quote'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^error: steps\[1\].*TELEGRAM_BOT_TOKEN.* \[not_configured\]\n$/),
    });
  });

  it('updates, publishes, exports, archives and restores a workflow', async () => {
    const purser = installation();
    const { api } = await purser.serve();
    const workflows = workflowsOf(purser);
    await api.post('/v1/workflows', { name: 'Quote', steps: [QUOTE, TELL] });

    await workflows(['update', 'quote', '-'], { steps: [QUOTE] });
    expect(await workflows(['publish', 'quote'])).toEqual({
      code: 0,
      stdout: 'Published quote (version 2).\n',
      stderr: '',
    });
    expect((await workflows(['get', 'quote'])).stdout).toMatch(
      /Status +published[^]*quote +tool_call +get_price/,
    );
    expect((await workflows(['versions', 'quote'])).stdout).toMatch(/^2 .* quote\n1 .* quote, tell$/m);
    expect((await workflows(['unpublish', 'quote'])).stdout).toContain('a draft');

    const exported = JSON.parse((await workflows(['export', 'quote'])).stdout);
    expect(exported).toMatchObject({ id: 'quote', steps: [QUOTE] });
    await workflows(['archive', 'quote']);
    expect((await workflows(['list', '--archived'])).stdout).toMatch(/^quote +Quote/m);

    expect((await workflows(['restore', 'quote'])).stdout).toBe('Restored quote (version 2, a draft).\n');
    expect((await api.get('/v1/workflows')).body.items).toMatchObject([{ id: 'quote', archived_at: null }]);
  });

  it('stops at a fund move, and shows every step once the move is confirmed', async () => {
    const purser = installation();
    const workflows = workflowsOf(purser);
    await workflows(['create', join(ROOT, 'examples/workflows/weekly-buy.json')]);

    const waiting = await workflows(['run', 'weekly-buy']);
    expect(waiting).toMatchObject({ code: 3, stdout: '' });
    expect(waiting.stderr).toMatch(/Step quote[^]*Step affordable[^]*Step buy[^]*Pay +100 USDC/);
    const [, move] = /purser moves confirm (\w+)/.exec(waiting.stderr)!;
    expect((await purser.run(['moves', 'confirm', move!])).stderr).toContain('The run has completed');

    const [run] = JSON.parse(
      (await purser.run(['runs', 'list', '--workflow', 'weekly-buy', '--json'])).stdout,
    );
    const { stdout } = await purser.run(['runs', 'get', run.id]);
    expect(stdout).toMatch(
      /Step quote \(tool_call\): completed, started .+ UTC, took .+\n +Input\n[^]*"ETH"/,
    );
    expect(stdout).toMatch(/Step affordable \(condition\): completed[^]*Output\n +true/);
  });

  it('stays for a short wait with no server, leaves a long one, and follows a long one on a server', async () => {
    const purser = installation();
    const workflows = workflowsOf(purser);
    await workflows(['create', '-'], pausingFor(2));
    const short = await workflows(RUN_SLOW_SUM);
    expect([short.code, JSON.parse(short.stdout)]).toEqual([0, { result: '5' }]);

    await workflows(['update', 'slow-sum', '-'], pausingFor(3600));
    expect(await workflows(RUN_SLOW_SUM)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/error: The run waits until .+ UTC, and no server is running/),
    });

    const { api } = await purser.serve();
    const { output, exited } = purser.launch(['workflows', ...RUN_SLOW_SUM]);
    const [, id] = await eventually(() => /Started (\w+)[^]*Waiting until .+ UTC/.exec(output.stderr));
    await api.post(`/v1/runs/${id}/cancel`);
    expect(await exited).toBe(1);
    expect(output.stderr).toContain('The run was cancelled');
  });
});
