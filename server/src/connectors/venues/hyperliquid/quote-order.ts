import { PurserError } from '../../../platform/errors/index.js';
import { Decimal, fraction, roundDown, roundUp, toCents } from '../../../platform/money/index.js';
import { USDC } from '../../market-data/index.js';
import type { Quote, QuoteOptions } from '../account.js';
import { amountOf, exactQuantity, positionValue } from '../amounts.js';
import { above, buysContracts, NO_BOUNDS } from '../bounds.js';
import type { ClosePerpsIntent, OpenPerpsIntent } from '../intent.js';
import { quoted } from '../quoted.js';
import { assertFree, type HeldPosition, isIsolatedAt } from './funds.js';
import { type Market, markOf } from './markets.js';
import { type OrderPlan, orderPlan } from './plan.js';
import { priceOrder, type Pricing } from './pricing.js';
import type { Level, Leverage } from './replies.js';

const MIN_ORDER_USD = 10;

export interface OrderFacts {
  market: Market;
  levels: Level[];
  feeRate: Decimal;
  held: HeldPosition | undefined;
}

export interface OpeningFacts extends OrderFacts {
  free: Decimal;
  setting: Leverage;
}

interface Order extends Pricing {
  quantity: Decimal;
  feeAt: (price: Decimal) => Decimal;
  /** What opening and closing have in common. */
  quote: Omit<Quote, 'pay' | 'receive'>;
}

export function quoteOpen(intent: OpenPerpsIntent, facts: OpeningFacts, options: QuoteOptions = {}): Quote {
  const { asset, leverage } = intent;
  assertCanOpen(intent, facts);
  const priced = order(intent, leverage, facts, options);
  const { quantity, price, limit, toleranceBps, feeAt, quote } = priced;
  assertLargeEnough(priced, facts);

  const paidAt = (at: Decimal): Decimal => marginFor(quantity.times(at), leverage).plus(feeAt(at));
  assertFree(paidAt(price), facts.free);
  // A short's limit is its lowest price, and its margin is greatest at the highest.
  const highest = Decimal.max(limit, above(price, fraction(toleranceBps)));
  // Setting it again does no harm, so a leg that a person agreed to stays.
  const setsLeverage = options.plan?.sets_leverage === true || !isIsolatedAt(facts.setting, leverage);
  return {
    ...quote,
    pay: amountOf(USDC, paidAt(price)),
    receive: null,
    bounds: { ...quote.bounds, max_paid: amountOf(USDC, paidAt(highest)) },
    legs: [
      ...(setsLeverage ? [`Set ${asset.symbol} leverage to ${leverage}x, isolated`] : []),
      ...quote.legs,
    ],
    plan: {
      asset_index: facts.market.index,
      sets_leverage: setsLeverage,
      leverage,
      margin_usd: '0',
    } satisfies OrderPlan,
  };
}

export function quoteClose(intent: ClosePerpsIntent, facts: OrderFacts, options: QuoteOptions = {}): Quote {
  const { held, market } = facts;
  if (held?.side !== intent.side || held.quantity.lt(intent.quantity)) {
    const message = `There is no ${intent.side} position of ${intent.quantity} ${intent.asset.symbol} or more to close.`;
    throw new PurserError('conflict', 'position_too_small', message);
  }
  const priced = order(intent, held.leverage, facts, options);
  const { quantity, price, limit, feeAt, quote } = priced;
  // Whatever is left of a position can be closed, however little.
  if (quantity.lt(held.quantity)) assertLargeEnough(priced, facts);

  const marginUsd = roundDown(held.marginUsd.times(quantity).div(held.quantity), USDC.decimals);
  const receivedAt = (at: Decimal): Decimal =>
    roundDown(
      Decimal.max(0, positionValue({ ...held, quantity, marginUsd }, at).minus(feeAt(at))),
      USDC.decimals,
    );
  return {
    ...quote,
    pay: null,
    receive: amountOf(USDC, receivedAt(price)),
    bounds: { ...quote.bounds, min_received: amountOf(USDC, receivedAt(limit)) },
    plan: {
      asset_index: market.index,
      sets_leverage: false,
      leverage: held.leverage,
      margin_usd: marginUsd.toString(),
    } satisfies OrderPlan,
  };
}

export function marginFor(notional: Decimal, leverage: number): Decimal {
  return roundUp(notional.div(leverage), USDC.decimals);
}

function order(
  intent: OpenPerpsIntent | ClosePerpsIntent,
  leverage: number,
  { market, levels, feeRate }: OrderFacts,
  options: QuoteOptions,
): Order {
  const { asset, index } = market;
  if (options.plan && orderPlan.parse(options.plan).asset_index !== index) {
    const message = `Hyperliquid has listed ${asset.symbol} anew since the preview.`;
    throw new PurserError('conflict', 'asset_relisted', message);
  }
  const mark = markOf(market);
  const buys = buysContracts(intent);
  const quantity = new Decimal(exactQuantity(asset, new Decimal(intent.quantity)));
  const pricing = priceOrder({ asset, buys, quantity }, levels, mark.price, options);
  const feeAt = (at: Decimal): Decimal => roundUp(quantity.times(at).times(feeRate), USDC.decimals);
  const terms = `${intent.kind === 'perps_close' ? 'reduce-only, ' : ''}immediate or cancel`;
  const quote = {
    position: { ...amountOf(asset, quantity), side: intent.side, leverage },
    quote: quoted(asset, mark),
    fillPrice: pricing.price.toString(),
    fees: [amountOf(USDC, feeAt(pricing.price))],
    value_usd: toCents(quantity.times(pricing.price)),
    slippage_bps: pricing.slippageBps,
    bounds: { ...NO_BOUNDS, limit_price: pricing.limit.toString() },
    legs: [`${buys ? 'Buy' : 'Sell'} ${asset.symbol} perpetual, ${terms}`],
  };
  return { ...pricing, quantity, feeAt, quote };
}

function assertCanOpen({ asset, side, leverage }: OpenPerpsIntent, { market, held }: OrderFacts): void {
  if (leverage > market.maxLeverage) {
    const message = `Hyperliquid allows at most ${market.maxLeverage}x on ${asset.symbol}.`;
    throw new PurserError('invalid', 'leverage_unavailable', message);
  }
  if (!held || (held.isolated && held.side === side && held.leverage === leverage)) return;
  const advice = held.isolated
    ? 'Add to it on the same terms, or close it first.'
    : 'It is on cross margin, and Purser opens only isolated positions. Close it first.';
  const message = `There is a ${held.side} ${asset.symbol} position at ${held.leverage}x already. ${advice}`;
  throw new PurserError('conflict', 'position_conflict', message);
}

function assertLargeEnough({ quantity, limit }: Order, { market }: OrderFacts): void {
  const value = quantity.times(Decimal.min(limit, markOf(market).price));
  if (value.gte(MIN_ORDER_USD)) return;
  const message = `Hyperliquid takes no order under $${MIN_ORDER_USD}, and this one may come to $${roundDown(value, 2).toFixed(2)}. Use more.`;
  throw new PurserError('invalid', 'amount_too_small', message);
}
