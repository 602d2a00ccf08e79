// Arguments that several tool sets take, so that a model meets each under one description.
import { z } from 'zod';
import { type Decimal, positiveDecimalSchema } from '../../platform/money/index.js';

export const symbolParameter = z
  .string()
  .trim()
  .min(1)
  .max(110)
  .describe('A symbol (ETH, AAPL, EUR), a name (bitcoin), or an id from search_tokens (crypto:uniswap).');

export const accountParameter = z
  .string()
  .max(100)
  .optional()
  .describe('The id of the account. Leave it out unless there are several.');

export const quantityOrAllParameter = z
  .union(
    [z.literal('all'), positiveDecimalSchema],
    'Must be "all", or a plain number above zero such as "0.5".',
  )
  .describe('Whole units, such as "0.5", or "all".');

interface Size {
  usd?: Decimal;
  quantity?: Decimal;
}

/** For a tool that is sized in dollars or in units. Given both, it would have to guess which was meant. */
export function sizedOnce<Args extends Size>(
  { usd, quantity, ...rest }: Args,
  context: z.RefinementCtx,
): Omit<Args, keyof Size> & { inUsd: boolean; amount: Decimal } {
  const amount = usd ?? quantity;
  if (amount && !(usd && quantity)) return { ...rest, inUsd: usd !== undefined, amount };
  context.addIssue('Give exactly one of usd and quantity.');
  return z.NEVER;
}
