import type { AssetAmount, DecimalString } from '@purser/shared-types';
import { Decimal, toBaseUnits } from '../../platform/money/index.js';
import type { Asset } from '../market-data/index.js';
import type { OpenPosition } from './account.js';

const MAX_COMPUTED_PLACES = 8;

export function amountOf({ id, symbol }: Asset, quantity: Decimal): AssetAmount {
  return { asset_id: id, symbol, quantity: quantity.toString() };
}

/** A quantity as it was asked for. One that the asset cannot hold exactly is refused, not rounded. */
export function exactQuantity(asset: Asset, quantity: Decimal): DecimalString {
  toBaseUnits(quantity, asset);
  return quantity.toString();
}

/** The places to which a quantity is rounded when code works it out. A person has to read it. */
export function computedPlaces({ decimals }: Asset): number {
  return Math.min(decimals, MAX_COMPUTED_PLACES);
}

/** Margin plus unrealised profit. Margin is isolated, so a position is never worth less than nothing. */
export function positionValue(
  { side, quantity, entryPrice, marginUsd }: OpenPosition,
  price: Decimal,
): Decimal {
  const rise = price.minus(entryPrice).times(quantity);
  return Decimal.max(0, side === 'long' ? marginUsd.plus(rise) : marginUsd.minus(rise));
}

export function sumByAsset(amounts: AssetAmount[]): AssetAmount[] {
  const sums = new Map<string, AssetAmount>();
  for (const amount of amounts) {
    const before = sums.get(amount.asset_id);
    sums.set(
      amount.asset_id,
      before ? { ...before, quantity: Decimal.add(before.quantity, amount.quantity).toString() } : amount,
    );
  }
  return [...sums.values()];
}
