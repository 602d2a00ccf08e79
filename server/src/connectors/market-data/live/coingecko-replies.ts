import { z } from 'zod';
import { coin, parseAssetId } from '../asset.js';
import type { Candidate, TrendingAsset } from '../market-data.js';
import { epochMs, epochSeconds, label, optionalFigure, optionalPrice, toPoints } from './reply-fields.js';

const coinSchema = z.object({
  id: z.string(),
  symbol: label,
  name: label,
  market_cap_rank: z.number().positive().optional().catch(undefined),
});

/** Leaves out a coin whose id could not be given back to us. */
function toCandidates({ id, symbol, name, market_cap_rank }: z.infer<typeof coinSchema>): Candidate[] {
  if (parseAssetId(`crypto:${id}`)?.key !== id) return [];
  return [{ asset: coin(id, symbol, name), marketCapRank: market_cap_rank }];
}

export const coinsSchema = z.array(coinSchema).transform((coins) => coins.flatMap(toCandidates));

export const searchSchema = z.object({ coins: coinsSchema });

export const pricesSchema = z
  .record(
    z.string(),
    z.object({ usd: optionalPrice, last_updated_at: epochSeconds.optional().catch(undefined) }).nullable(),
  )
  .transform((byId) => new Map(Object.entries(byId)));

export const chartSchema = z
  .object({ prices: z.array(z.tuple([epochMs, optionalPrice])) })
  .transform(({ prices }) => toPoints(prices.map(([time, price]) => ({ time, price }))));

const trendingDataSchema = z.object({
  price: optionalPrice,
  price_change_percentage_24h: z.object({ usd: optionalFigure }).nullish(),
});

export const trendingSchema = z
  .object({ coins: z.array(z.object({ item: coinSchema.extend({ data: trendingDataSchema.nullish() }) })) })
  .transform(({ coins }): TrendingAsset[] =>
    coins.flatMap(({ item }) =>
      toCandidates(item).map(({ asset }) => ({
        asset,
        usdPrice: item.data?.price,
        change24hPercent: item.data?.price_change_percentage_24h?.usd,
      })),
    ),
  );
