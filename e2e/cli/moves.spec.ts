import { sql } from '../support/database.js';
import { example, installation } from '../support/purser.js';

const BUY = ['agents', 'run', 'paper-trader', 'Buy 100 dollars of ETH'];

function moveIn(text: string) {
  return /purser moves confirm (\w+)/.exec(text)![1]!;
}

describe('fund moves without a terminal', () => {
  it('exits 3 despite a piped yes, then sends the move once when its id is named, with no server', async () => {
    const purser = installation();
    await purser.run(['agents', 'import', example('paper-trader')]);

    const waiting = await purser.run(BUY, { stdin: 'y\n' });
    expect(waiting).toMatchObject({ code: 3, stdout: '' });
    expect(waiting.stderr.match(/Demo mode/g)).toHaveLength(1);
    for (const line of [
      /Account +paper/,
      /Pay +100 USDC \(crypto:usd-coin\)/,
      /Receive +[\d.]+ ETH \(crypto:ethereum\)/,
      /Quote +1 ETH = [\d.]+ USD \(simulated, .+ UTC\)/,
      /Fees +0.1 USDC/,
      /Value +\$100.00/,
      /Get at least +[\d.]+ ETH/,
      /Expires +.+ UTC/,
      /Test +no/,
    ]) {
      expect(waiting.stderr).toMatch(line);
    }

    const confirm = ['moves', 'confirm', moveIn(waiting.stderr)];
    expect(await purser.run(confirm)).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^Settled: [^]*Paid +100 USDC/),
      stderr: expect.stringContaining('The run has completed'),
    });
    expect(await purser.run(confirm)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('"settled"'),
    });
    expect((await purser.run(['portfolio'])).stdout).toMatch(/USDC +9900 +\$9,900.00/);
  });

  it('records what a person found of a move in doubt, once, and lets its run go on', async () => {
    const purser = installation();
    await purser.run(['agents', 'import', example('paper-trader')]);
    const id = moveIn((await purser.run(BUY)).stderr);
    sql(purser, `UPDATE fund_moves SET status = 'needs_review'`);
    const review = ['moves', 'review', id, '--outcome', 'failed', '--note', 'Not at the venue'];

    expect((await purser.run(review.slice(0, -2))).code).toBe(2);
    expect(await purser.run(review)).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^Failed: [^]*Reason +Not at the venue/),
      stderr: expect.stringContaining('The run has completed'),
    });
    expect(await purser.run(review)).toMatchObject({ code: 1, stderr: expect.stringContaining('"failed"') });
  });

  it('stops at a freeze, shows the new preview when the price has moved, and takes a rejection', async () => {
    const purser = installation();
    const { api } = await purser.serve();
    await purser.run(['agents', 'import', example('paper-trader')]);
    await api.put('/v1/market/simulated/ETH', { price: '2000' });
    const waiting = await purser.run([...BUY, '--json']);
    const run = JSON.parse(waiting.stdout);
    const confirm = ['moves', 'confirm', moveIn(waiting.stderr)];
    expect(run).toMatchObject({ status: 'waiting', fund_moves: [{ id: confirm[2] }] });

    expect((await purser.run(['freeze', '--reason', 'Drill'])).stdout).toMatch(/frozen.*Drill/);
    expect(await purser.run(confirm)).toMatchObject({ code: 1, stderr: expect.stringContaining('frozen') });
    await purser.run(['unfreeze']);

    await api.put('/v1/market/simulated/ETH', { price: '3000' });
    const superseded = await purser.run(confirm);
    expect(superseded).toMatchObject({ code: 3, stdout: expect.stringContaining('1 ETH = 3000 USD') });

    const requoted = await purser.run(['moves', 'requote', moveIn(superseded.stderr)]);
    const rejected = await purser.run(['moves', 'reject', moveIn(requoted.stderr), '--reason', 'Too dear']);
    expect(rejected.stdout).toMatch(/^Rejected: [^]*Too dear/);

    expect((await purser.run(['runs', 'watch', run.id])).code).toBe(0);
    const moves = JSON.parse((await purser.run(['moves', 'list', '--run', run.id, '--json'])).stdout);
    expect(moves).toMatchObject([{ status: 'rejected' }, { status: 'superseded' }, { status: 'superseded' }]);
  });
});
