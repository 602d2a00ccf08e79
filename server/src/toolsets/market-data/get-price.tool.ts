import { z } from 'zod';
import { defineTool, symbolParameter, type Tool } from '../../catalog/tools/index.js';
import { type MarketData, toPrice } from '../../connectors/market-data/index.js';

export function getPriceTool(market: MarketData): Tool {
  return defineTool({
    name: 'get_price',
    tier: 1,
    description:
      'The latest price of a coin, share or currency, with its source and time. ' +
      'Coins and currencies are in US dollars; a share is in the currency of its exchange.',
    parameters: z.strictObject({ symbol: symbolParameter }),
    async run({ symbol }) {
      const asset = await market.resolve(symbol);
      return toPrice(asset, await market.listedPrice(asset));
    },
  });
}
