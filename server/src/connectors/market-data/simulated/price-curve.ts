import { createHash } from 'node:crypto';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../platform/clock/index.js';
import { Decimal } from '../../../platform/money/index.js';
import type { Asset, AssetClass } from '../asset.js';
import { TYPICAL_USD } from './listings.js';

/** Together they move a price by under 0.5% in a quarter of an hour, so a preview outlasts a person's reading it. */
const WAVES = [
  { periodMs: 290 * DAY_MS, amplitude: 0.16 },
  { periodMs: 61 * DAY_MS, amplitude: 0.08 },
  { periodMs: 13 * DAY_MS, amplitude: 0.04 },
  { periodMs: 2.9 * DAY_MS, amplitude: 0.018 },
  { periodMs: 17 * HOUR_MS, amplitude: 0.007 },
  { periodMs: 3.1 * HOUR_MS, amplitude: 0.0015 },
  { periodMs: 23 * MINUTE_MS, amplitude: 0.0002 },
];
const LIVELINESS: Record<AssetClass, number> = { crypto: 1, share: 0.45, fx: 0.12 };
const SIGNIFICANT_DIGITS = 6;

/** In US dollars, and the same throughout each minute. Undefined for an unlisted asset. */
export function priceAt(asset: Asset, time: number): Decimal | undefined {
  const typical = TYPICAL_USD.get(asset.id);
  if (typical === undefined) return undefined;
  const isPegged = typical === 1;
  if (isPegged) return new Decimal(1);

  const minute = Math.floor(time / MINUTE_MS) * MINUTE_MS;
  const phases = createHash('sha256').update(asset.id).digest();
  const swing = WAVES.reduce((sum, { periodMs, amplitude }, index) => {
    const turns = minute / periodMs + phases.readUInt16BE(index * 2) / 0x10000;
    return sum + amplitude * Math.sin(2 * Math.PI * turns);
  }, 0);
  const price = typical * Math.exp(swing * LIVELINESS[asset.asset_class]);
  return new Decimal(price).toSignificantDigits(SIGNIFICANT_DIGITS);
}
