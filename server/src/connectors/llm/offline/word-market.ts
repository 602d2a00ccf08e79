import { z } from 'zod';
import { Decimal, decimalSchema } from '../../../platform/money/index.js';
import { HISTORY_DAYS } from './plan.js';

const MAX_TRENDING = 5;

/** What a tool's result says, and where its prices came from. */
export interface Passage {
  text: string;
  sources: string[];
}

export const pricePassage = z
  .object({
    symbol: z.string(),
    price: decimalSchema,
    currency: z.string(),
    source: z.string(),
    as_of: z.string(),
  })
  .transform(({ symbol, price, currency, source, as_of: asOf }): Passage => ({
    text: `${symbol} is ${money(price)} ${currency} (source: ${source}, as of ${asOf}).`,
    sources: [source],
  }));

export const historyPassage = z
  .object({ symbol: z.string(), source: z.string(), change_percent: decimalSchema.nullable() })
  .transform(({ symbol, source, change_percent: change }): Passage => ({
    text: change
      ? `${symbol} changed by ${percent(change)} over ${HISTORY_DAYS} days.`
      : `${symbol} has too little history to show a change.`,
    sources: [source],
  }));

const trendingItem = z
  .object({ symbol: z.string(), name: z.string(), change_24h_percent: decimalSchema.nullish() })
  .transform(({ symbol, name, change_24h_percent: change }) =>
    change ? `- ${name} (${symbol}): ${percent(change)} in 24 hours` : `- ${name} (${symbol})`,
  );

export const trendingPassage = z
  .object({ source: z.string(), items: z.array(trendingItem) })
  .transform(({ source, items }): Passage => ({
    text:
      items.length > 0 ? ['Trending:', ...items.slice(0, MAX_TRENDING)].join('\n') : 'Nothing is trending.',
    sources: [source],
  }));

export const newsPassage = z
  .object({
    items: z.array(z.object({ title: z.string(), source: z.string(), url: z.string().nullish() })),
    failed_sources: z.array(z.unknown()).default([]),
  })
  .transform(({ items, failed_sources: failed }): Passage => {
    const headlines = items.map(({ title, source, url }) => `- ${title} (${source}) ${url ?? ''}`.trimEnd());
    const list = headlines.length > 0 ? ['Headlines:', ...headlines].join('\n') : 'There are no headlines.';
    const gaps = failed.length > 0 ? `\n\n${failed.length} of the news sources could not be read.` : '';
    return { text: list + gaps, sources: [] };
  });

/** With thousands separators and at least two decimal places. No digit is dropped. */
export function money(amount: Decimal): string {
  const plain = amount.toFixed(Math.max(2, amount.decimalPlaces()));
  return plain.replace(/\d+/, (whole) => BigInt(whole).toLocaleString('en-US'));
}

function percent(change: Decimal): string {
  const rounded = change.toDecimalPlaces(2, Decimal.ROUND_HALF_EVEN);
  return `${rounded.gt(0) ? '+' : ''}${rounded.toFixed(2)}%`;
}
