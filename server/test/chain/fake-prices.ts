import type { Clock } from '../../src/platform/clock/index.js';
import { DEMO_KEY, fakeCoin, fakeCoinGecko } from '../market/fake-coingecko.js';
import { fakeService } from '../market/fake-service.js';

/** Live market data that agrees with the pools, with every outside address on loopback. */
export async function fakePrices(clock: Clock) {
  const { url, coins } = await fakeCoinGecko(clock);
  const ether = coins.find(({ id }) => id === 'ethereum')!;
  ether.usd = 2000;
  coins.push(fakeCoin('usd-coin', 'USDC', 'USDC', 7, 1));
  const nothing = await fakeService(() => ({ status: 404, body: 'Nothing is here.' }));
  const variables = {
    COINGECKO_API_URL: url,
    COINGECKO_API_KEY: DEMO_KEY,
    YAHOO_FINANCE_API_URL: nothing.url,
    FRANKFURTER_API_URL: nothing.url,
    PURSER_NEWS_FEEDS: nothing.url,
  };
  return { ether, variables };
}
