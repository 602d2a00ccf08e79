import type { AssetAmount, DecimalString, PositionChange } from '@purser/shared-types';

/** Groups the digits and pads the cents. It never rounds. */
export function usd(value: DecimalString): string {
  const [whole = '', cents = ''] = value.replace(/^-/, '').split('.');
  return `${value.startsWith('-') ? '-' : ''}$${BigInt(whole).toLocaleString('en-US')}.${cents.padEnd(2, '0')}`;
}

export function amount({ quantity, symbol, asset_id }: AssetAmount): string {
  return `${quantity} ${symbol} (${asset_id})`;
}

export function position(change: PositionChange): string {
  return `${change.side} ${amount(change)} at ${change.leverage}x`;
}

export function fees(all: AssetAmount[]): string {
  return all.map(({ quantity, symbol }) => `${quantity} ${symbol}`).join(', ') || 'none';
}
