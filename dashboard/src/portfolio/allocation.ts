import type { AccountPortfolio, DecimalString } from '@purser/shared-types';
import { Decimal } from 'decimal.js';

export interface Slice {
  name: string;
  valueUsd: DecimalString;
  /** From 0 to 1, of all that has a price. */
  share: number;
}

/** The largest assets across these accounts, and then the rest as one slice. */
export function allocationOf(accounts: AccountPortfolio[], maxSlices: number): Slice[] {
  const assets = new Map<string, { name: string; value: Decimal }>();
  const add = (id: string, name: string, valueUsd: DecimalString | null): void => {
    if (valueUsd !== null) assets.set(id, { name, value: Decimal.add(valueUsd, assets.get(id)?.value ?? 0) });
  };
  for (const { holdings, positions } of accounts) {
    for (const { asset_id, symbol, value_usd } of holdings) add(asset_id, symbol, value_usd);
    for (const { asset_id, symbol, value_usd } of positions)
      add(`perps:${asset_id}`, `${symbol} perps`, value_usd);
  }

  const all = [...assets.values()].filter(({ value }) => value.gt(0)).sort((a, b) => b.value.cmp(a.value));
  const sum = (some: typeof all): Decimal => Decimal.sum(0, ...some.map(({ value }) => value));
  const slices =
    all.length > maxSlices
      ? [...all.slice(0, maxSlices - 1), { name: 'Other', value: sum(all.slice(maxSlices - 1)) }]
      : all;
  return slices.map(({ name, value }) => ({
    name,
    valueUsd: value.toFixed(),
    share: value.div(sum(all)).toNumber(),
  }));
}
