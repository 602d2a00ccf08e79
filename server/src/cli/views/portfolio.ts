import type { AccountPortfolio, DecimalString, Portfolio, Position } from '@purser/shared-types';
import { Decimal } from 'decimal.js';
import { table, time } from '../terminal/layout.js';
import { usd } from './money.js';

/** Real money and play money are never added up. `watched` names the accounts that can move nothing. */
export function portfolioView({ accounts, live_total_usd }: Portfolio, watched: string[]): string {
  const part = (live: boolean): string[][] => {
    const some = accounts.filter((account) => account.live === live);
    if (some.length === 0) return [];
    return [
      ...some.flatMap((account) => rowsOf(account, watched.includes(account.id))),
      ['Total', live ? 'real money' : 'play money', '', valueOf(live ? live_total_usd : totalOf(some))],
    ];
  };
  return table([['ACCOUNT', 'ASSET', 'QUANTITY', 'VALUE', 'PRICED BY'], ...part(true), ...part(false)]);
}

function rowsOf({ id, error, holdings, positions }: AccountPortfolio, isWatched: boolean): string[][] {
  const name = isWatched ? `${id} (watch-only)` : id;
  if (error !== null) return [[name, 'not read', '', 'unknown']];
  if (holdings.length + positions.length === 0) return [[name, 'nothing']];
  return [
    ...holdings.map(({ symbol, quantity, value_usd, price_source, price_as_of }) => [
      name,
      symbol,
      quantity,
      valueOf(value_usd),
      price_source && price_as_of ? `${price_source}, ${time(price_as_of)}` : '',
    ]),
    ...positions.map((open) => [
      name,
      `${open.symbol} ${open.side} ${open.leverage}x`,
      open.quantity,
      valueOf(open.value_usd),
      pricesOf(open),
    ]),
  ];
}

function pricesOf({ entry_price, mark_price, liquidation_price, funding_paid_usd }: Position): string {
  return [
    `entry ${entry_price}, mark ${mark_price ?? 'unknown'}`,
    liquidation_price && `liquidation ${liquidation_price}`,
    funding_paid_usd && `funding paid ${usd(funding_paid_usd)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function totalOf(accounts: AccountPortfolio[]): DecimalString | null {
  const held = accounts.flatMap(({ holdings, positions }) => [...holdings, ...positions]);
  const values = held.flatMap(({ value_usd }) => value_usd ?? []);
  const whole = values.length === held.length && accounts.every(({ error }) => error === null);
  return whole ? Decimal.sum(0, ...values).toFixed(2) : null;
}

function valueOf(value: DecimalString | null): string {
  return value === null ? 'unknown' : usd(value);
}
