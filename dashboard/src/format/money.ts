import type { AssetAmount, DecimalString, PositionChange } from '@purser/shared-types';

// One notation in every locale, the same as in the server's own sentences: "1.000" must not mean two things.
const EXACT = new Intl.NumberFormat('en-US', { maximumFractionDigits: 20 });
const DOLLARS = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
const PERCENT = new Intl.NumberFormat('en-US', { style: 'percent', maximumFractionDigits: 1 });

/** Every digit, grouped. `Intl` reads a decimal string without going through a float. */
export function exact(value: DecimalString): string {
  return EXACT.format(value as Intl.StringNumericLiteral);
}

export function usd(value: DecimalString): string {
  return DOLLARS.format(value as Intl.StringNumericLiteral);
}

export function percent(share: number): string {
  return PERCENT.format(share);
}

export function basisPoints(bps: number): string {
  return `${bps} bps (${bps / 100}%)`;
}

export function amount({ quantity, symbol }: AssetAmount): string {
  return `${exact(quantity)} ${symbol}`;
}

export function fees(all: AssetAmount[]): string {
  return all.map(amount).join(' + ') || 'None';
}

export function position(change: PositionChange): string {
  return `${amount(change)} ${change.side} at ${change.leverage}×`;
}
