import type { AccountPortfolio, DecimalString, Portfolio, UnpricedAsset } from '@purser/shared-types';
import { Decimal } from 'decimal.js';

/** The accounts that hold one kind of money. */
export interface Purse {
  live: boolean;
  accounts: AccountPortfolio[];
  total: DecimalString | null;
  unpriced: UnpricedAsset[];
}

/** Real money first. The two are never added up. */
export function pursesOf(portfolio: Portfolio): Purse[] {
  return [true, false].flatMap((live) => {
    const accounts = portfolio.accounts.filter((account) => account.live === live);
    if (accounts.length === 0) return [];
    const held = accounts.flatMap(({ holdings, positions }) => [...holdings, ...positions]);
    const values = held.flatMap(({ value_usd }) => value_usd ?? []);
    const whole = values.length === held.length && accounts.every(({ error }) => error === null);
    const sum = whole ? Decimal.sum(0, ...values).toFixed() : null;
    const unpriced = portfolio.unpriced.filter(({ symbol }) =>
      held.some((each) => each.symbol === symbol && each.value_usd === null),
    );
    return { live, accounts, total: live ? portfolio.live_total_usd : sum, unpriced };
  });
}
