// What Purser reads of Hyperliquid's replies. Other fields are ignored.
import { z } from 'zod';
import { decimalSchema, positiveDecimalSchema } from '../../../platform/money/index.js';

const MAX_REASON_LENGTH = 300;

const listing = z.object({
  name: z.string(),
  szDecimals: z.int().min(0),
  maxLeverage: z.int(),
  isDelisted: z.boolean().optional(),
});
const context = z.object({ markPx: decimalSchema.nullish(), funding: decimalSchema.nullish() });
export const marketsReply = z.tuple([z.object({ universe: z.array(listing) }), z.array(context)]);

const level = z.object({ px: positiveDecimalSchema, sz: positiveDecimalSchema });
export const bookReply = z.object({ levels: z.tuple([z.array(level), z.array(level)]) });
export type Level = z.output<typeof level>;

const leverage = z.object({ type: z.enum(['isolated', 'cross']), value: z.int().min(1) });
export const leverageReply = z.object({ leverage });
export type Leverage = z.output<typeof leverage>;

const position = z.object({
  coin: z.string(),
  /** Negative for a short. */
  szi: decimalSchema,
  leverage,
  entryPx: decimalSchema,
  unrealizedPnl: decimalSchema,
  marginUsed: decimalSchema,
  liquidationPx: decimalSchema.nullish(),
  cumFunding: z.object({ sinceOpen: decimalSchema }),
});
export const perpsReply = z.object({
  assetPositions: z.array(z.object({ position })),
  marginSummary: z.object({ accountValue: decimalSchema }),
  withdrawable: decimalSchema,
  time: z.int(),
});
export type VenuePosition = z.output<typeof position>;
export type PerpsState = z.output<typeof perpsReply>;

export const spotReply = z.object({
  balances: z.array(z.object({ coin: z.string(), total: decimalSchema, hold: decimalSchema })),
});
export type SpotState = z.output<typeof spotReply>;

export const feesReply = z.object({ userCrossRate: decimalSchema });

/** Only an API wallet has a `data.user`: the account that it signs for. */
export const roleReply = z.object({ data: z.object({ user: z.string().optional() }).nullish() });

const fill = z.object({
  oid: z.int(),
  cloid: z.string().nullish(),
  px: positiveDecimalSchema,
  sz: positiveDecimalSchema,
  fee: decimalSchema,
  closedPnl: decimalSchema,
  time: z.int(),
});
export const fillsReply = z.array(fill);
export type Fill = z.output<typeof fill>;

export const orderReply = z.discriminatedUnion('status', [
  z.object({ status: z.literal('unknownOid') }),
  z.object({
    status: z.literal('order'),
    order: z.object({
      status: z.string().regex(/^\w{1,60}$/),
      /** `sz` is what was left unfilled. */
      order: z.object({ oid: z.int(), sz: decimalSchema, origSz: decimalSchema }),
    }),
  }),
]);

export const ledgerReply = z.array(
  z.object({
    time: z.int(),
    hash: z.string(),
    delta: z.object({ type: z.string(), nonce: z.number().nullish(), fee: decimalSchema.nullish() }),
  }),
);
export type LedgerUpdate = z.output<typeof ledgerReply>[number];

const reason = z.string().transform((text) => text.slice(0, MAX_REASON_LENGTH));
const orderResult = z.union([
  z.object({ error: reason }),
  z.object({ filled: z.object({ oid: z.int(), totalSz: decimalSchema }) }),
]);
export const exchangeReply = z.discriminatedUnion('status', [
  z.object({ status: z.literal('err'), response: reason }),
  z.object({
    status: z.literal('ok'),
    response: z.discriminatedUnion('type', [
      z.object({ type: z.literal('default') }),
      z.object({ type: z.literal('order'), data: z.object({ statuses: z.tuple([orderResult]) }) }),
    ]),
  }),
]);
export type OrderResult = z.output<typeof orderResult>;
