import type { Decimal } from '../../platform/money/index.js';

/** For reading, not for trading: more digits cost a model tokens and tell it nothing. */
export function toFigure(value: Decimal): string {
  return value.toSignificantDigits(8).toFixed();
}

export function toPercent(value: Decimal): string {
  return value.toDecimalPlaces(2).toFixed();
}
