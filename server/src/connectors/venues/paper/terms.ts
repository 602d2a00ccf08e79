import type { FundMoveBounds, Price } from '@purser/shared-types';
import { toTimestamp } from '../../../platform/clock/index.js';
import { type Decimal, fraction } from '../../../platform/money/index.js';
import type { Asset, AssetPrice } from '../../market-data/index.js';
import type { Balance, OpenPosition, Quote } from '../account.js';

export const FEE = fraction(10);
export const SLIPPAGE = fraction(5);
/** How far the market may move against a person between preview and fill. */
export const TOLERANCE = fraction(50);

const PRICE_DIGITS = 10;

export const NO_BOUNDS: FundMoveBounds = {
  max_paid: null,
  min_received: null,
  limit_price: null,
  destination: null,
};

/** A quote, and what filling it does to the account. */
export interface Fill {
  quote: Quote;
  /** Negative for what leaves. */
  changes: Balance[];
  /** The position afterwards. Its quantity is zero once it is closed. */
  position?: OpenPosition;
}

export function quoted({ symbol }: Asset, { price, currency, source, asOf }: AssetPrice): Price {
  return { symbol, price: roundPrice(price).toString(), currency, source, as_of: toTimestamp(asOf) };
}

export function roundPrice(price: Decimal): Decimal {
  return price.toSignificantDigits(PRICE_DIGITS);
}

export function above(value: Decimal, by: Decimal): Decimal {
  return value.times(by.plus(1));
}

export function below(value: Decimal, by: Decimal): Decimal {
  return value.minus(value.times(by));
}
