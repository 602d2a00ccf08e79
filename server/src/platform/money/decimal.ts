import { Decimal as DecimalJs } from 'decimal.js';
import { z } from 'zod';
import { PurserError } from '../errors/index.js';

/** Exact for sums and products of any amounts that we accept, and never printed with an exponent. */
export const Decimal = DecimalJs.clone({ precision: 100, toExpNeg: -9e15, toExpPos: 9e15 });
export type Decimal = DecimalJs;

/** No separators, which differ by country. The exponent is there because JSON writes 0.0000001 as 1e-7. */
export const DECIMAL_PATTERN = /^-?(\d{1,24}(\.\d{0,24})?|\.\d{1,24})(e[+-]?[01]?\d)?$/i;
export const DECIMAL_HINT = 'Must be a plain number such as "1250.5", without separators or units.';

/** An amount from a model or an outside service: a decimal string or a JSON number. */
export const decimalSchema = z
  .union([z.string(), z.number()], DECIMAL_HINT)
  .transform((value) => String(value).trim())
  .pipe(z.string().regex(DECIMAL_PATTERN, DECIMAL_HINT))
  .transform((text) => new Decimal(text));

export const positiveDecimalSchema = decimalSchema.refine((value) => value.gt(0), 'Must be above zero.');

export function fraction(basisPoints: number): Decimal {
  return new Decimal(basisPoints).div(10_000);
}

export function roundDown(value: Decimal, places: number): Decimal {
  return value.toDecimalPlaces(places, Decimal.ROUND_DOWN);
}

export function roundUp(value: Decimal, places: number): Decimal {
  return value.toDecimalPlaces(places, Decimal.ROUND_UP);
}

export function toCents(usd: Decimal): string {
  // Rounded first, or a loss of less than half a cent would print as "-0.00".
  return usd.toDecimalPlaces(2, Decimal.ROUND_HALF_EVEN).toFixed(2);
}

export interface Denomination {
  symbol: string;
  decimals: number;
}

/** Refuses to round: a person confirms exactly the quantity that was asked for, or none. */
export function toBaseUnits(quantity: Decimal, { symbol, decimals }: Denomination): bigint {
  if (quantity.decimalPlaces() > decimals) {
    throw new PurserError(
      'invalid',
      'excess_precision',
      `${symbol} has ${decimals} decimal places, and ${quantity.toString()} has more. Use fewer.`,
    );
  }
  return BigInt(quantity.times(Decimal.pow(10, decimals)).toFixed());
}

export function fromBaseUnits(units: bigint, { decimals }: Pick<Denomination, 'decimals'>): Decimal {
  return new Decimal(units.toString()).div(Decimal.pow(10, decimals));
}
