import { eventually } from '../../server/test/eventually.js';
import { example, installation } from '../support/purser.js';
import { CTRL_C, CTRL_D, describeOnTerminal, onTerminal } from './terminal.js';

const BUY = ['agents', 'run', 'paper-trader', 'Buy 100 dollars of ETH'];

async function tradingServer() {
  const purser = installation();
  const { api } = await purser.serve();
  await purser.run(['agents', 'import', example('paper-trader')]);
  const moves = async () => (await api.get('/v1/fund-moves')).body.items;
  const statuses = async () => (await moves()).map(({ status }: { status: string }) => status);
  return { purser, api, moves, statuses };
}

describeOnTerminal('the question on a terminal', () => {
  it('sends a move on a yes, with no server running', async () => {
    const purser = installation();
    await purser.run(['agents', 'import', example('paper-trader')]);

    const terminal = onTerminal(purser, BUY);
    await terminal.asked();
    terminal.type('y\n');

    expect(await terminal.exited).toBe(0);
    expect(terminal.screen()).toMatch(/Get at least[^]*\[y\/N\][^]*Settled: Buy[^]*Paid +100 USDC/);
    expect(terminal.screen().split('The trade settled.')).toHaveLength(2);
  });

  it('ignores what was typed before it, asks again after a vague answer, and rejects on Enter', async () => {
    const { purser, statuses } = await tradingServer();

    const terminal = onTerminal(purser, BUY);
    terminal.type('y\nyes\ny');
    await terminal.asked();
    terminal.type('es\n');
    await terminal.asked(2);
    expect(await statuses()).toEqual(['pending']);
    terminal.type('\n');

    expect(await terminal.exited).toBe(0);
    expect(await statuses()).toEqual(['rejected']);
  });

  it('decides nothing on Ctrl-C, or at the end of input', async () => {
    const { purser, moves, statuses } = await tradingServer();

    const interrupted = onTerminal(purser, BUY);
    await interrupted.asked();
    interrupted.type(CTRL_C);
    expect(await interrupted.exited).toBe(3);

    const [move] = await moves();
    const cutShort = onTerminal(purser, ['runs', 'watch', move.run_id]);
    await cutShort.asked();
    cutShort.type(`y${CTRL_D}${CTRL_D}`);
    expect(await cutShort.exited).toBe(3);

    const endedEarly = onTerminal(purser, ['runs', 'watch', move.run_id]);
    endedEarly.type(CTRL_D);
    expect(await endedEarly.exited).toBe(3);
    expect(endedEarly.screen()).toContain(`purser moves confirm ${move.id}`);
    expect(await statuses()).toEqual(['pending']);
  });

  it('asks anew when the price has moved, and withdraws when somebody else decides', async () => {
    const { purser, api, moves, statuses } = await tradingServer();
    await api.put('/v1/market/simulated/ETH', { price: '2000' });

    const terminal = onTerminal(purser, BUY);
    await terminal.asked();
    await api.put('/v1/market/simulated/ETH', { price: '3000' });
    terminal.type('y\ny\n');
    await terminal.asked(2);
    expect(terminal.screen()).toContain('1 ETH = 3000 USD');
    expect(await statuses()).toEqual(['pending', 'superseded']);

    const [fresh] = await moves();
    await api.post(`/v1/fund-moves/${fresh.id}/reject`, { reason: 'Too dear.' });
    await eventually(() => terminal.screen().includes('Too dear.'));
    expect(await terminal.exited).toBe(0);
  });
});
