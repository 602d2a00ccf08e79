import { z } from 'zod';
import { defineTool, symbolParameter, type Tool } from '../../catalog/tools/index.js';
import type { Accounts } from '../../connectors/venues/index.js';
import { toTimestamp } from '../../platform/clock/index.js';

const MAX_SYMBOLS = 10;
const HOURS_A_YEAR = 24 * 365;

export function getFundingRatesTool(accounts: Accounts): Tool {
  return defineTool({
    name: 'get_funding_rates',
    tier: 1,
    description:
      "The current funding rates of Hyperliquid's perpetuals, as a percentage of the notional. " +
      'Longs pay shorts when a rate is positive. It changes every hour, so the yearly figure is no forecast.',
    parameters: z.strictObject({ symbols: z.array(symbolParameter).min(1).max(MAX_SYMBOLS) }),
    requiresEnv: ['HYPERLIQUID_PRIVATE_KEY'],
    async run({ symbols }) {
      const items = [];
      for (const account of accounts.all) {
        if (!account.fundingRate) continue;
        for (const symbol of symbols) {
          const asset = await account.resolve(symbol);
          const { hourly, mark } = await account.fundingRate(asset);
          const percent = hourly.times(100);
          items.push({
            account: account.id,
            asset_id: asset.id,
            symbol: asset.symbol,
            hourly_percent: percent.toString(),
            yearly_percent: percent.times(HOURS_A_YEAR).toDecimalPlaces(2).toString(),
            mark_price: mark.price.toString(),
            as_of: toTimestamp(mark.asOf),
          });
        }
      }
      return { items };
    },
  });
}
