import { PurserError } from '../../../platform/errors/index.js';
import { Decimal, fraction } from '../../../platform/money/index.js';
import type { Asset } from '../../market-data/index.js';
import type { QuoteOptions } from '../account.js';
import { above, below, toleranceBps } from '../bounds.js';
import { roundPrice } from '../quoted.js';
import type { Level } from './replies.js';

const PRICE_FIGURES = 5;
/** A price and its size have this many decimal places between them. */
const SHARED_PLACES = 6;

export interface Taking {
  asset: Asset;
  buys: boolean;
  quantity: Decimal;
}

export interface Pricing {
  /** The average that the book gives now. */
  price: Decimal;
  limit: Decimal;
  toleranceBps: number;
  /** From the mark price to the limit. */
  slippageBps: number;
}

/** The nearest price that Hyperliquid takes and that is no worse than `limit`. A whole number always passes. */
export function onTick(limit: Decimal, { decimals }: Pick<Asset, 'decimals'>, buys: boolean): Decimal {
  const places = Math.max(0, Math.min(SHARED_PLACES - decimals, PRICE_FIGURES - 1 - limit.e));
  return limit.toDecimalPlaces(places, buys ? Decimal.ROUND_DOWN : Decimal.ROUND_UP);
}

/** The limit reaches past the last level that the order needs. One drawn from the average could leave part unfilled. */
export function priceOrder(taking: Taking, levels: Level[], mark: Decimal, options?: QuoteOptions): Pricing {
  const { asset, buys } = taking;
  const { average, last } = walk(taking, levels);
  const worseBy = (buys ? last.minus(mark) : mark.minus(last)).div(mark);
  const expectedBps = Math.max(0, worseBy.div(fraction(1)).ceil().toNumber());
  const tolerance = toleranceBps(expectedBps, options);
  const slippageBps = expectedBps + tolerance;
  const limit = onTick((buys ? above : below)(mark, fraction(slippageBps)), asset, buys);
  return { price: roundPrice(average), limit, toleranceBps: tolerance, slippageBps };
}

function walk({ asset, quantity }: Taking, levels: Level[]): { average: Decimal; last: Decimal } {
  let left = quantity;
  let cost = new Decimal(0);
  for (const { px, sz } of levels) {
    const taken = Decimal.min(left, sz);
    cost = cost.plus(taken.times(px));
    left = left.minus(taken);
    if (left.isZero()) return { average: cost.div(quantity), last: px };
  }
  const message = `Hyperliquid's order book shows only ${quantity.minus(left).toString()} ${asset.symbol} on that side. Use less.`;
  throw new PurserError('conflict', 'insufficient_liquidity', message);
}
