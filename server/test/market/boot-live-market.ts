import type { ModuleMetadata } from '@nestjs/common';
import { MarketData, MarketDataModule } from '../../src/connectors/market-data/index.js';
import type { Variables } from '../../src/platform/config/index.js';
import { bootModules } from '../boot-modules.js';
import { fakeCoinGecko } from './fake-coingecko.js';
import { fakeFrankfurter } from './fake-frankfurter.js';
import { fakeService } from './fake-service.js';
import { fakeYahoo } from './fake-yahoo.js';

interface Options {
  imports?: ModuleMetadata['imports'];
  variables?: Variables;
  proHost?: boolean;
}

/** Live market data, with every outside address pointing at a fake. */
export async function bootLiveMarket({ imports = [], variables, proHost }: Options = {}) {
  const coingecko = await fakeCoinGecko({ now: (): number => booted.clock.now() });
  const yahoo = await fakeYahoo();
  const frankfurter = await fakeFrankfurter();
  const feed = await fakeService(() => ({ status: 404, body: 'No feed here.' }));
  const booted = await bootModules([MarketDataModule, ...imports], {
    PURSER_MARKET_DATA: 'live',
    COINGECKO_API_URL: proHost ? coingecko.proUrl : coingecko.url,
    YAHOO_FINANCE_API_URL: yahoo.url,
    FRANKFURTER_API_URL: frankfurter.url,
    PURSER_NEWS_FEEDS: feed.url,
    ...variables,
  });
  const market = booted.app.get(MarketData);
  const priceOf = async (symbol: string, options?: { fresh: boolean }) =>
    (await market.usdPrice(await market.resolve(symbol), options)).price.toFixed();
  return { ...booted, market, priceOf, coingecko, yahoo, frankfurter, feed };
}
