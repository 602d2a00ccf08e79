import type { Price } from '@purser/shared-types';
import { toTimestamp } from '../../platform/clock/index.js';
import type { Decimal } from '../../platform/money/index.js';
import type { Asset, AssetPrice } from '../market-data/index.js';

const PRICE_DIGITS = 10;

export function quoted({ symbol }: Asset, { price, currency, source, asOf }: AssetPrice): Price {
  return { symbol, price: roundPrice(price).toString(), currency, source, as_of: toTimestamp(asOf) };
}

export function roundPrice(price: Decimal): Decimal {
  return price.toSignificantDigits(PRICE_DIGITS);
}
