import { z } from 'zod';
import { defineTool, type Tool } from '../../catalog/tools/index.js';
import type { MarketData } from '../../connectors/market-data/index.js';

const MAX_ITEMS = 20;

export function searchTokensTool(market: MarketData): Tool {
  return defineTool({
    name: 'search_tokens',
    tier: 1,
    description:
      'Finds coins, shares and currencies by symbol or name. Use it when a symbol is unknown or ambiguous, ' +
      'then pass the chosen asset_id as the symbol to other tools.',
    parameters: z.strictObject({
      query: z.string().trim().min(1).max(100).describe('A symbol, a name, or part of one.'),
    }),
    async run({ query }) {
      const { candidates, failedSources } = await market.search(query);
      return {
        items: candidates.slice(0, MAX_ITEMS).map(({ asset, marketCapRank }) => ({
          asset_id: asset.id,
          symbol: asset.symbol,
          name: asset.name,
          asset_class: asset.asset_class,
          ...(marketCapRank !== undefined && { market_cap_rank: marketCapRank }),
        })),
        failed_sources: failedSources,
      };
    },
  });
}
