import { z } from 'zod';
import { type Asset, parseAssetId, share } from '../asset.js';
import type { PricePoint } from '../market-data.js';
import type { Decimal } from '../../../platform/money/index.js';
import { epochSeconds, label, optionalPrice, toPoints } from './reply-fields.js';

export interface Chart {
  name: string | undefined;
  /** Whole units: pounds, never pence. */
  currency: string;
  price: Decimal | undefined;
  asOf: number | undefined;
  points: PricePoint[];
}

/** Letter case matters: `GBp` is pence, and `GBP` pounds. */
const MINOR_UNITS = new Map([
  ['GBp', { currency: 'GBP', perUnit: 100 }],
  ['GBX', { currency: 'GBP', perUnit: 100 }],
  ['ZAc', { currency: 'ZAR', perUnit: 100 }],
  ['ILA', { currency: 'ILS', perUnit: 100 }],
  ['KWF', { currency: 'KWD', perUnit: 1000 }],
  ['USX', { currency: 'USD', perUnit: 100 }],
]);

/** Yahoo quotes these too, but they have ids of their own. */
const NOT_SHARES = new Set(['CRYPTOCURRENCY', 'CURRENCY']);

/** Closes are single-precision floats, so 189.99 arrives as 189.99000549316406. */
const CLOSE_DIGITS = 7;

const resultSchema = z.object({
  meta: z.object({
    currency: z.string().nullish(),
    instrumentType: z.string().nullish(),
    longName: label.nullish(),
    shortName: label.nullish(),
    regularMarketPrice: optionalPrice,
    regularMarketTime: epochSeconds.optional().catch(undefined),
  }),
  timestamp: z.array(epochSeconds).nullish(),
  indicators: z.object({ quote: z.array(z.object({ close: z.array(optionalPrice).nullish() })) }).nullish(),
});

function toChart({ meta, timestamp, indicators }: z.infer<typeof resultSchema>): Chart | undefined {
  if (!meta.currency || NOT_SHARES.has(meta.instrumentType ?? '')) return undefined;
  const { currency, perUnit } = MINOR_UNITS.get(meta.currency) ?? { currency: meta.currency, perUnit: 1 };
  const closes = indicators?.quote[0]?.close ?? [];
  const rows = (timestamp ?? []).map((time, index) => ({
    time,
    price: closes[index]?.toSignificantDigits(CLOSE_DIGITS).div(perUnit),
  }));
  return {
    name: meta.longName ?? meta.shortName ?? undefined,
    currency,
    price: meta.regularMarketPrice?.div(perUnit),
    asOf: meta.regularMarketTime,
    points: toPoints(rows),
  };
}

export const chartSchema = z
  .object({ chart: z.object({ result: z.array(resultSchema).nullable() }) })
  .transform(({ chart }) => chart.result?.map(toChart)[0]);

const hitSchema = z.object({
  symbol: z.string().optional(),
  quoteType: z.string().optional(),
  longname: label.nullish(),
  shortname: label.nullish(),
});

export const searchSchema = z.object({ quotes: z.array(hitSchema) }).transform(({ quotes }): Asset[] =>
  quotes.flatMap(({ symbol = '', quoteType, longname, shortname }) => {
    const ticker = parseAssetId(`share:${symbol}`)?.key;
    const isShare = quoteType === 'EQUITY' || quoteType === 'ETF';
    return ticker && isShare ? share(ticker, longname ?? shortname ?? ticker) : [];
  }),
);
