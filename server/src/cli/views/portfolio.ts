import type { DecimalString, Portfolio } from '@purser/shared-types';
import { table, time } from '../terminal/layout.js';
import { usd } from './money.js';

export function portfolioView({ accounts, total_usd }: Portfolio): string {
  const rows = accounts.flatMap(({ id, holdings, positions }) => [
    ...holdings.map(({ symbol, quantity, value_usd, price_source, price_as_of }) => [
      id,
      symbol,
      quantity,
      valueOf(value_usd),
      price_source && price_as_of ? `${price_source}, ${time(price_as_of)}` : '',
    ]),
    ...positions.map(({ symbol, side, leverage, quantity, value_usd, entry_price, mark_price }) => [
      id,
      `${symbol} ${side} ${leverage}x`,
      quantity,
      valueOf(value_usd),
      `entry ${entry_price}, mark ${mark_price ?? 'unknown'}`,
    ]),
  ]);
  return table([
    ['ACCOUNT', 'ASSET', 'QUANTITY', 'VALUE', 'PRICED BY'],
    ...rows,
    ['Total', '', '', valueOf(total_usd)],
  ]);
}

function valueOf(value: DecimalString | null): string {
  return value === null ? 'unknown' : usd(value);
}
