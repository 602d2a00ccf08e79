import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../server/test/eventually.js';
import { sql } from './support/database.js';
import { buyingModel } from './support/mock-model.js';
import { installation } from './support/purser.js';
import { holdings, saveExample } from './support/scenes.js';

const RUNS = '/v1/agents/paper-trader/runs';
const BUY = { input: 'Buy $100 of ETH' };

async function serveTrader(purser: ReturnType<typeof installation>) {
  const server = await purser.serve();
  await saveExample(server.api, 'paper-trader');
  await server.api.put('/v1/market/simulated/ETH', { price: '2000' });
  return server;
}

describe('the fund gate', () => {
  it.each([
    ['chat', '/v1/chat/completions'],
    ['responses', '/v1/responses'],
  ] as const)(
    'on the %s adapter, fills once through a kill and two racing confirmations',
    async (modelApi, path) => {
      const { mock, variables } = await buyingModel(modelApi);
      const purser = installation(variables);
      const first = await serveTrader(purser);
      const { body: run } = await first.api.post(`${RUNS}?wait=30`, BUY);
      expect(run).toMatchObject({
        status: 'waiting',
        effective_risk_tier: 3,
        fund_moves: [{ status: 'pending' }],
      });
      await first.kill('SIGKILL');

      const { api } = await purser.serve();
      expect(await holdings(api)).toEqual({ USDC: '10000' });
      const confirm = () => api.post(`/v1/fund-moves/${run.fund_moves[0].id}/confirm`);
      const replies = await Promise.all([confirm(), confirm()]);

      expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
      expect((await api.events(run.id)).at(-1)).toMatchObject({
        type: 'workflow:completed',
        data: { output: { __adhoc__: 'The purchase is done.' } },
      });
      expect(await holdings(api)).toEqual({ USDC: '9900', ETH: '0.04992502' });
      expect(mock.getRequests().map((request) => request.path)).toEqual([path, path]);
    },
  );

  it('keeps the balance equal to the ledger when it is killed amid many sends', async () => {
    const purser = installation();
    const first = await serveTrader(purser);
    const started = await Promise.all(
      Array.from({ length: 20 }, () => first.api.post(`${RUNS}?wait=30`, BUY)),
    );
    await Promise.all(
      started.map(({ body }) => first.api.post(`/v1/fund-moves/${body.fund_moves[0].id}/confirm`)),
    );
    await sleep(20);
    await first.kill('SIGKILL');

    // A move that was cut off before it arrived stays unknown until its order expires, and holds the others back.
    const { api } = await purser.serve();
    const moves = await eventually(async () => {
      const { items } = (await api.get('/v1/fund-moves')).body;
      return items.every(({ status }) => ['settled', 'failed', 'unknown'].includes(status)) && items;
    });
    const settled = async () => (await api.get('/v1/fund-moves?status=settled')).body.items.length;
    expect(moves).toHaveLength(20);
    expect(
      await eventually(async () => Number((await holdings(api)).USDC) === 10_000 - 100 * (await settled())),
    ).toBe(true);
    expect((await api.get('/v1/audit/verify')).body.ok).toBe(true);
  });

  it('under the bypass, still stops a test run, whose confirmed move changes no balance', async () => {
    const { api } = await serveTrader(installation({ PURSER_SKIP_FUND_CONFIRM: '1' }));
    const { body: run } = await api.post(`${RUNS}?test=1&wait=30`, BUY);
    expect(run).toMatchObject({ status: 'waiting', fund_moves: [{ status: 'pending' }] });

    await api.post(`/v1/fund-moves/${run.fund_moves[0].id}/confirm`);
    await api.events(run.id);
    expect((await api.get(`/v1/runs/${run.id}`)).body).toMatchObject({
      status: 'completed',
      fund_moves: [{ status: 'simulated' }],
    });
    expect(await holdings(api)).toEqual({ USDC: '10000' });

    expect((await api.post(`${RUNS}?wait=30`, BUY)).body.status).toBe('completed');
    expect((await holdings(api)).USDC).toBe('9900');
  });

  it('keeps a record in which `purser audit verify` names an edited row', async () => {
    const purser = installation();
    const { api, kill } = await serveTrader(purser);
    const { body: run } = await api.post(`${RUNS}?wait=30`, BUY);
    await api.post(`/v1/fund-moves/${run.fund_moves[0].id}/confirm`);
    await api.events(run.id);
    expect((await purser.run(['audit', 'verify'])).code).toBe(0);
    await kill('SIGTERM');

    const edit = `UPDATE audit_entries SET actor = replace(actor, 'admin', 'other') WHERE action = 'fund_move.confirmed' RETURNING seq`;
    const [{ seq }] = sql(purser, edit);

    const { code, stdout, stderr } = await purser.run(['audit', 'verify']);
    expect(code).toBe(1);
    expect(stdout + stderr).toContain(`Entry ${seq} was changed`);
  });
});
