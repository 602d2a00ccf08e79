import { z } from 'zod';
import { type Decimal, decimalSchema } from '../../../platform/money/index.js';
import { money, type Passage } from './word-market.js';

const amountSchema = z.object({ symbol: z.string(), quantity: z.string() });
const valuedSchema = amountSchema.extend({ value_usd: decimalSchema.nullable() });

const accountSchema = z.object({
  id: z.string(),
  holdings: z.array(valuedSchema.extend({ price_source: z.string().nullable() })),
  positions: z.array(valuedSchema.extend({ side: z.string(), leverage: z.number() })),
});

export const portfolioPassage = z
  .object({
    accounts: z.array(accountSchema),
    total_usd: decimalSchema.nullable(),
    unpriced: z.array(z.object({ symbol: z.string(), reason: z.string() })),
  })
  .transform(({ accounts, total_usd: total, unpriced }): Passage => ({
    text: [
      total
        ? `Your portfolio is worth ${money(total)} USD.`
        : 'Your portfolio has no total, as a price is missing.',
      ...accounts.map(wordAccount),
      ...unpriced.map(({ symbol, reason }) => `${symbol} has no price: ${reason}`),
    ].join('\n\n'),
    sources: accounts.flatMap(({ holdings }) => holdings.flatMap((holding) => holding.price_source ?? [])),
  }));

const OUTCOMES = new Map([
  ['settled', 'The trade settled.'],
  ['simulated', 'This was a test run: the trade was simulated, and no balance changed.'],
  ['rejected', 'The trade was rejected.'],
  ['expired', 'The trade expired before anyone confirmed it.'],
  ['failed', 'The trade failed.'],
  ['cancelled', 'The trade was cancelled.'],
]);

const receiptSchema = z.object({
  paid: amountSchema.nullable(),
  received: amountSchema.nullable(),
  fees: z.array(amountSchema),
});

export const tradePassage = z
  .object({
    fund_move_id: z.string(),
    status: z.string(),
    funds_moved: z.boolean(),
    summary: z.string(),
    reason: z.string().nullish(),
    receipt: receiptSchema.nullish(),
  })
  .transform(({ fund_move_id: id, status, funds_moved: moved, summary, reason, receipt }): Passage => {
    const outcome = OUTCOMES.get(status) ?? `The trade is ${status}.`;
    const details = [
      `Proposed: ${summary}`,
      ...(moved && receipt ? wordReceipt(receipt) : []),
      ...(reason ? [`Reason: ${reason}`] : []),
      `Fund move: ${id}`,
    ];
    const list = details.map((detail) => `- ${detail}`).join('\n');
    return { text: `${outcome}${moved ? '' : ' No funds moved.'}\n${list}`, sources: [] };
  });

function wordAccount({ id, holdings, positions }: z.output<typeof accountSchema>): string {
  const lines = [
    ...holdings.map((held) => `- ${wordAmount(held)}: ${wordValue(held.value_usd)}`),
    ...positions.map(
      (open) => `- ${open.leverage}x ${open.side} ${wordAmount(open)}: ${wordValue(open.value_usd)}`,
    ),
  ];
  return lines.length > 0 ? [`Account ${id}:`, ...lines].join('\n') : `Account ${id} is empty.`;
}

function wordReceipt({ paid, received, fees }: z.output<typeof receiptSchema>): string[] {
  return [
    ...(paid ? [`Paid: ${wordAmount(paid)}`] : []),
    ...(received ? [`Received: ${wordAmount(received)}`] : []),
    ...(fees.length > 0 ? [`Fees: ${fees.map(wordAmount).join(', ')}`] : []),
  ];
}

function wordAmount({ quantity, symbol }: z.output<typeof amountSchema>): string {
  return `${quantity} ${symbol}`;
}

function wordValue(usd: Decimal | null): string {
  return usd ? `${money(usd)} USD` : 'no price';
}
