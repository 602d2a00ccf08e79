import { fraction } from '../../../platform/money/index.js';
import type { Balance, OpenPosition, Quote } from '../account.js';

export const FEE = fraction(10);
export const SLIPPAGE_BPS = 5;
export const SLIPPAGE = fraction(SLIPPAGE_BPS);

/** A quote, and what filling it does to the account. */
export interface Fill {
  quote: Quote;
  /** Negative for what leaves. */
  changes: Balance[];
  /** The position afterwards. Its quantity is zero once it is closed. */
  position?: OpenPosition;
}
