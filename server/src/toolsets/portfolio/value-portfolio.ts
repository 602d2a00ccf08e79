import type { AccountPortfolio, Holding, Portfolio, Position, UnpricedAsset } from '@purser/shared-types';
import type { Asset, AssetPrice } from '../../connectors/market-data/index.js';
import {
  type Account,
  amountOf,
  type Balance,
  type OpenPosition,
  positionValue,
} from '../../connectors/venues/index.js';
import { toTimestamp } from '../../platform/clock/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { Decimal, toCents } from '../../platform/money/index.js';

type PriceOf = (asset: Asset) => Promise<AssetPrice | undefined>;

/** An asset with no price is listed as such, and then there is no total: a partial sum would read as a loss. */
export async function valuePortfolio(all: readonly Account[]): Promise<Portfolio> {
  const unpriced: UnpricedAsset[] = [];
  const accounts = await Promise.all(
    all.map((account) =>
      valueAccount(account, (asset) =>
        account.usdPrice(asset).catch((error: unknown) => {
          if (!(error instanceof PurserError)) throw error;
          unpriced.push({ symbol: asset.symbol, reason: error.message });
          return undefined;
        }),
      ).catch((error: unknown) => unread(account, error)),
    ),
  );
  return {
    accounts,
    total_usd: totalOf(accounts),
    live_total_usd: totalOf(accounts.filter(({ live }) => live)),
    unpriced,
  };
}

function totalOf(accounts: AccountPortfolio[]): string | null {
  const values = accounts
    .flatMap(({ holdings, positions }) => [...holdings, ...positions])
    .map(({ value_usd }) => value_usd);
  const known = values.filter((value) => value !== null);
  const whole = known.length === values.length && accounts.every(({ error }) => error === null);
  return whole ? toCents(Decimal.sum(0, ...known)) : null;
}

/** One venue that is down does not hide the others. */
function unread({ id, live }: Account, error: unknown): AccountPortfolio {
  if (!(error instanceof PurserError)) throw error;
  return { id, live, error: error.message, holdings: [], positions: [] };
}

async function valueAccount(account: Account, priceOf: PriceOf): Promise<AccountPortfolio> {
  const [balances, open] = await Promise.all([account.balances(), account.positions()]);
  const [holdings, positions] = await Promise.all([
    Promise.all(balances.map(async (balance) => toHolding(balance, await priceOf(balance.asset)))),
    Promise.all(open.map(async (position) => toPosition(position, await priceOf(position.asset)))),
  ]);
  return { id: account.id, live: account.live, error: null, holdings, positions };
}

function toHolding({ asset, quantity }: Balance, price: AssetPrice | undefined): Holding {
  return {
    ...amountOf(asset, quantity),
    value_usd: price ? toCents(quantity.times(price.price)) : null,
    price_source: price?.source ?? null,
    price_as_of: toTimestamp(price?.asOf ?? null),
  };
}

function toPosition(position: OpenPosition, mark: AssetPrice | undefined): Position {
  const { asset, quantity, side, leverage, entryPrice, marginUsd, liquidationPrice, fundingPaidUsd } =
    position;
  return {
    ...amountOf(asset, quantity),
    side,
    leverage,
    entry_price: entryPrice.toString(),
    margin_usd: marginUsd.toString(),
    mark_price: mark?.price.toString() ?? null,
    value_usd: mark ? toCents(positionValue(position, mark.price)) : null,
    liquidation_price: liquidationPrice?.toString(),
    funding_paid_usd: fundingPaidUsd?.toString(),
  };
}
