import { z } from 'zod';
import { defineTool, type Tool } from '../../catalog/tools/index.js';
import type { MarketData } from '../../connectors/market-data/index.js';
import { toTimestamp } from '../../platform/clock/index.js';
import { toFigure, toPercent } from './figures.js';

export function getTrendingTool(market: MarketData): Tool {
  return defineTool({
    name: 'get_trending',
    tier: 1,
    description:
      'The coins that are drawing the most attention, with US dollar prices and 24-hour changes where known. ' +
      'To ask about one, pass its asset_id as the symbol.',
    parameters: z.strictObject({}),
    async run() {
      const { source, asOf, items } = await market.trending();
      return {
        source,
        as_of: toTimestamp(asOf),
        items: items.map(({ asset, usdPrice, change24hPercent }) => ({
          asset_id: asset.id,
          symbol: asset.symbol,
          name: asset.name,
          ...(usdPrice && { price: toFigure(usdPrice) }),
          ...(change24hPercent && { change_24h_percent: toPercent(change24hPercent) }),
        })),
      };
    },
  });
}
