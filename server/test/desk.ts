import type { FundMove, Run } from '@purser/shared-types';
import { bootApp, type BootedApp, type BootOptions } from './boot-app.js';
import { call, type Call, ScriptedModel } from './scripted-model.js';

export const BUY = call('buy_token', { symbol: 'ETH', usd: '100' });

const TRADER = {
  id: 'trader',
  name: 'Trader',
  system_prompt: 'Trade when asked.',
  risk_tier_max: 4,
  discovery_mode: 'constrained',
  tool_sets: ['market_data', 'research', 'portfolio', 'spot', 'perps', 'transfers'],
};

/** The application with a scripted model, one agent called `trader`, and ETH at 2,000 dollars. */
export async function openDesk({ agent = {}, ...options }: BootOptions & { agent?: object } = {}) {
  const model = new ScriptedModel();
  const booted = await bootApp({ model, ...options });
  const saved = await booted.api.post('/v1/agents', { ...TRADER, ...agent });
  if (saved.status !== 201) throw new Error(saved.body.detail);
  const desk = deskOn(booted, model);
  await desk.pin('ETH', '2000');
  return desk;
}

function deskOn(booted: BootedApp, model: ScriptedModel) {
  const { api, idle, clock } = booted;
  const start = async (query = '', input: unknown = 'Go.'): Promise<Run> =>
    (await api.post(`/v1/agents/trader/runs?wait=30${query}`, { input })).body;
  const settle = async <Body>(path: string): Promise<Body> => {
    await idle();
    return (await api.get(path)).body;
  };

  return {
    ...booted,
    model,
    start,
    pin: (symbol: string, price: string) => api.put(`/v1/market/simulated/${symbol}`, { price }),
    /** These two first let all work that is due be done. */
    run: (id: string) => settle<Run>(`/v1/runs/${id}`),
    move: (id: string) => settle<FundMove>(`/v1/fund-moves/${id}`),
    decide: (id: string, verb: string, body?: object) => api.post(`/v1/fund-moves/${id}/${verb}`, body),

    /** Starts a run whose model makes one call, and then answers. */
    async propose(proposal: Call = BUY, query = '') {
      model.say([proposal]);
      const run = await start(query);
      model.say('Done.');
      return run.fund_moves[0]!;
    },

    /** Runs one call that proposes nothing, and gives the result that the model read. */
    async resultOf(made: Call, query = '') {
      model.say([made], 'Done.');
      await start(query);
      return model.results[0];
    },

    /** Symbol to quantity. */
    async holdings() {
      const { accounts } = await settle<{ accounts: { holdings: { symbol: string; quantity: string }[] }[] }>(
        '/v1/portfolio',
      );
      return Object.fromEntries(accounts[0]!.holdings.map(({ symbol, quantity }) => [symbol, quantity]));
    },

    async audit(runId: string) {
      return (await api.get(`/v1/audit?run_id=${runId}`)).body.items;
    },

    async pass(ms: number) {
      await idle();
      clock.advance(ms);
      await idle();
    },

    restart: async (changes?: BootOptions) => deskOn(await booted.restart(changes), model),
  };
}

export type Desk = ReturnType<typeof deskOn>;

export const UNTOUCHED = { USDC: '10000' };
/** After `BUY` has filled once. */
export const BOUGHT = { USDC: '9900', ETH: '0.04992502' };
