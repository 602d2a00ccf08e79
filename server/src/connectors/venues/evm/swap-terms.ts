import type { Price } from '@purser/shared-types';
import { PurserError } from '../../../platform/errors/index.js';
import { Decimal, fraction, roundDown, roundUp } from '../../../platform/money/index.js';
import type { AssetPrice } from '../../market-data/index.js';
import type { QuoteOptions } from '../account.js';
import { computedPlaces } from '../amounts.js';
import { above, below, toleranceBps } from '../bounds.js';
import type { SwapIntent } from '../intent.js';
import { quoted, roundPrice } from '../quoted.js';

type Sides = Pick<SwapIntent, 'from' | 'to' | 'exact'>;

export interface Fill {
  paid: Decimal;
  received: Decimal;
}

export interface SwapPrices {
  from: AssetPrice;
  to: AssetPrice;
}

export interface SwapTerms extends Fill {
  maxPaid: Decimal;
  minReceived: Decimal;
  slippageBps: number;
  valueUsd: Decimal;
}

/** The side with no market price is given the pool's, through the side that has one. `rate` is units out for one in. */
export function throughPool(known: AssetPrice, side: keyof SwapPrices, rate: Decimal): SwapPrices {
  const derived = { ...known, source: `uniswap and ${known.source}` };
  return side === 'from'
    ? { from: known, to: { ...derived, price: known.price.div(rate) } }
    : { from: { ...derived, price: known.price.times(rate) }, to: known };
}

export function swapTerms(
  { from, to, exact }: Sides,
  fill: Fill,
  prices: SwapPrices,
  options: QuoteOptions,
): SwapTerms {
  const paid = exact === 'paid' ? fill.paid : roundUp(fill.paid, computedPlaces(from));
  const received = exact === 'paid' ? roundDown(fill.received, computedPlaces(to)) : fill.received;
  if (received.isZero()) {
    const message = `${paid.toString()} ${from.symbol} is too little to get any ${to.symbol}. Use more.`;
    throw new PurserError('invalid', 'amount_too_small', message);
  }

  const valueUsd = paid.times(prices.from.price);
  const loss = Decimal.sub(1, received.times(prices.to.price).div(valueUsd));
  const expectedBps = Decimal.max(0, loss.times(10_000).ceil()).toNumber();
  const bps = toleranceBps(expectedBps, options);
  return {
    paid,
    received,
    // Both are rounded towards the quote, so that they allow no more than `slippageBps` says.
    maxPaid: exact === 'paid' ? paid : roundDown(above(paid, fraction(bps)), computedPlaces(from)),
    minReceived: exact === 'paid' ? roundUp(below(received, fraction(bps)), computedPlaces(to)) : received,
    slippageBps: expectedBps + bps,
    valueUsd,
  };
}

/** A price is of what is bought with cash, and otherwise of what is given up. */
export function fillPrice({ paid, received }: Fill, buying: boolean): string {
  return roundPrice(buying ? paid.div(received) : received.div(paid)).toString();
}

export function marketQuote({ from, to }: Sides, prices: SwapPrices, cashId: string): Price {
  if (from.id === cashId) return quoted(to, prices.to);
  if (to.id === cashId) return quoted(from, prices.from);
  return quoted(from, {
    price: prices.from.price.div(prices.to.price),
    currency: to.symbol,
    source: [...new Set([prices.from, prices.to].flatMap(({ source }) => source.split(' and ')))].join(
      ' and ',
    ),
    asOf: Math.min(prices.from.asOf, prices.to.asOf),
  });
}
