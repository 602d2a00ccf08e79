import { z } from 'zod';
import { Decimal } from '../../platform/money/index.js';

/** One row of a trader's activity. Rows have no id, and two real fills can be identical in every field. */
export interface Activity {
  /** In lower case. */
  trader: string;
  epochSeconds: number;
  /** In lower case, such as `trade`, `redeem` or `reward`. New ones appear without notice. */
  type: string;
  side: 'buy' | 'sell' | null;
  shares: Decimal;
  usd: Decimal;
  price: Decimal;
  title: string;
  outcome: string;
  slug: string;
  eventSlug: string;
  conditionId: string;
  tokenId: string;
  transactionHash: string;
}

export interface ActivityPage {
  rows: Activity[];
  nextCursor: string | null;
}

const MAX_TEXT_LENGTH = 200;
const LATEST_SECONDS = Date.UTC(9999, 0) / 1000;

const text = z
  .string()
  .nullish()
  .transform((value) =>
    (value ?? '')
      .replace(/[\p{C}\s]+/gu, ' ')
      .trim()
      .slice(0, MAX_TEXT_LENGTH)
      .toWellFormed(),
  );
const amount = z.number().transform((value) => new Decimal(value));

const rowSchema = z
  .object({
    proxy_wallet: z.string(),
    timestamp: z.int().positive().max(LATEST_SECONDS),
    type: text.refine((type) => type !== ''),
    side: text.transform((side) => side.toLowerCase()),
    size: amount.nullish(),
    usdc_size: amount.nullish(),
    price: amount.nullish(),
    title: text,
    outcome: text,
    slug: text,
    event_slug: text,
    condition_id: text,
    token_id: text,
    transaction_hash: text,
  })
  // A reward has no price, but a trade without its figures must not pass for one of zero.
  .refine((row) => row.type.toLowerCase() !== 'trade' || Boolean(row.size && row.usdc_size && row.price))
  .transform((row): Activity => ({
    trader: row.proxy_wallet.toLowerCase(),
    epochSeconds: row.timestamp,
    type: row.type.toLowerCase(),
    side: row.side === 'buy' || row.side === 'sell' ? row.side : null,
    shares: row.size ?? new Decimal(0),
    usd: row.usdc_size ?? new Decimal(0),
    price: row.price ?? new Decimal(0),
    title: row.title,
    outcome: row.outcome,
    slug: row.slug,
    eventSlug: row.event_slug,
    conditionId: row.condition_id,
    tokenId: row.token_id,
    transactionHash: row.transaction_hash,
  }));

export const activityPageSchema: z.ZodType<ActivityPage> = z
  .object({
    data: z.array(rowSchema).nullable(),
    pagination: z.object({ next_cursor: z.string().nullish() }).nullish(),
  })
  .transform(({ data, pagination }) => ({ rows: data ?? [], nextCursor: pagination?.next_cursor ?? null }));
