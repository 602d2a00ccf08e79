import type { Variables } from '../../src/platform/config/index.js';
import { openDesk } from '../desk.js';
import { FakeClock } from '../fake-clock.js';
import { fakeService } from '../market/fake-service.js';
import type { Call } from '../scripted-model.js';
import { fakeHyperliquid } from './fake-hyperliquid.js';
import type { Network } from './recover-signer.js';

/** The desk with a Hyperliquid account that holds 1,000 USDC. Every other outside address is a fake that has nothing. */
export async function openPerpsDesk(variables: Variables = {}, network?: Network) {
  const clock = new FakeClock();
  const venue = await fakeHyperliquid(clock, network);
  const { url } = await fakeService(() => ({ status: 404, body: 'Nothing here.' }));
  const desk = await openDesk({
    agent: { tool_names: ['get_funding_rates'] },
    clock,
    variables: {
      COINGECKO_API_URL: url,
      YAHOO_FINANCE_API_URL: url,
      FRANKFURTER_API_URL: url,
      PURSER_NEWS_FEEDS: url,
      ...venue.variables,
      ...variables,
    },
  });
  const confirm = async ({ id }: { id: string }) => {
    await desk.decide(id, 'confirm');
    return desk.move(id);
  };
  return {
    ...desk,
    ...venue,
    confirm,
    trade: async (call: Call) => confirm(await desk.propose(call)),
    sent: () => venue.received.map(({ action }) => action.type),
  };
}
