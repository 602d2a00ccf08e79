import type { Decimal } from '../../platform/money/index.js';

/** A rise is positive, from a negative start too. `from` must not be zero. */
export function percentChange(from: Decimal, to: Decimal): Decimal {
  return to.minus(from).div(from.abs()).times(100);
}
