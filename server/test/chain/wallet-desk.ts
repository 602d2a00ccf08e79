import type { FundMove } from '@purser/shared-types';
import type { Variables } from '../../src/platform/config/index.js';
import { isFinal } from '../../src/safety/fund-confirm/transitions.js';
import { openDesk } from '../desk.js';
import { FakeClock } from '../fake-clock.js';
import { call } from '../scripted-model.js';
import { type Anvil, BOB } from './anvil.js';
import { fakePrices } from './fake-prices.js';
import { startProvider } from './provider.js';
import type { Uniswap } from './uniswap.js';

/** The whole application with the live account `local`, which needs two confirmations, and Bob in the address book. */
export async function openWalletDesk(anvil: Anvil, uniswap: Uniswap, more: Variables = {}) {
  const clock = new FakeClock();
  const [prices, provider] = [await fakePrices(clock), await startProvider(anvil.url)];
  const variables = {
    ...prices.variables,
    ...uniswap.variables(provider.url),
    EVM_LOCAL_CONFIRMATIONS: '2',
    ...more,
  };
  const desk = await openDesk({ clock, variables });
  await desk.api.post('/v1/safety/addresses', { label: 'bob', chain: 'local', address: BOB });

  /** Lets the reconciler look once more. */
  async function look(id: string) {
    await desk.pass(Math.max(1000, (clock.now() - started) / 10));
    return desk.move(id);
  }
  const started = clock.now();

  return {
    ...desk,
    provider,
    prices,
    look,
    broadcasts: () =>
      provider.calls
        .filter(({ method }) => method === 'eth_sendRawTransaction')
        .map(({ params }) => params[0]),
    refusalOf: (tool: string, args: object) => desk.resultOf(call(tool, { account: 'local', ...args })),

    async propose(tool: string, args: object) {
      desk.model.forget();
      const move = await desk.propose(call(tool, { account: 'local', ...args }));
      if (!move) throw new Error('Nothing was proposed.');
      return move;
    },

    /** Confirms, and gives the move once its first leg has been sent. */
    async confirm({ id }: FundMove) {
      await desk.decide(id, 'confirm');
      return desk.move(id);
    },

    /** Mines blocks until the move has ended, or has the status. */
    async follow({ id }: FundMove, status?: string) {
      for (let blocks = 0; blocks < 20; blocks++) {
        await anvil.mine();
        const move = await look(id);
        if (isFinal(move.status) || move.status === status) return move;
      }
      throw new Error(`The move never ended: ${JSON.stringify(await desk.move(id))}`);
    },
  };
}
