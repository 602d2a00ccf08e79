import { PurserError } from '../../../platform/errors/index.js';
import { Decimal, fraction, roundDown, roundUp, toCents } from '../../../platform/money/index.js';
import { type AssetPrice, USDC } from '../../market-data/index.js';
import type { OpenPosition, Quote } from '../account.js';
import { amountOf, positionValue } from '../amounts.js';
import { above, below, buysContracts, NO_BOUNDS } from '../bounds.js';
import type { ClosePerpsIntent, OpenPerpsIntent } from '../intent.js';
import { quoted, roundPrice } from '../quoted.js';
import { FEE, type Fill, SLIPPAGE, SLIPPAGE_BPS } from './terms.js';

interface Order {
  quantity: Decimal;
  price: Decimal;
  limit: Decimal;
  fee: Decimal;
  /** What opening and closing have in common. */
  quote: Omit<Quote, 'pay' | 'receive'>;
}

export function fillOpen(
  intent: OpenPerpsIntent,
  mark: AssetPrice,
  held: OpenPosition | undefined,
  toleranceBps: number,
): Fill {
  const { asset, side, leverage } = intent;
  if (held && (held.side !== side || held.leverage !== leverage)) {
    const message = `There is a ${held.side} ${asset.symbol} position at ${held.leverage}x already. Add to it on the same terms, or close it first.`;
    throw new PurserError('conflict', 'position_conflict', message);
  }
  const { quantity, price, fee, quote } = order(intent, mark, leverage, toleranceBps);
  const margin = roundUp(quantity.times(price).div(leverage), USDC.decimals);
  const paid = margin.plus(fee);
  const max_paid = amountOf(USDC, roundUp(above(paid, fraction(toleranceBps)), USDC.decimals));

  const total = quantity.plus(held?.quantity ?? 0);
  const cost = quantity.times(price).plus(held?.quantity.times(held.entryPrice) ?? 0);
  return {
    quote: { ...quote, pay: amountOf(USDC, paid), receive: null, bounds: { ...quote.bounds, max_paid } },
    changes: [{ asset: USDC, quantity: paid.neg() }],
    position: {
      asset,
      side,
      leverage,
      quantity: total,
      entryPrice: roundPrice(cost.div(total)),
      marginUsd: margin.plus(held?.marginUsd ?? 0),
    },
  };
}

export function fillClose(
  intent: ClosePerpsIntent,
  mark: AssetPrice,
  held: OpenPosition | undefined,
  toleranceBps: number,
): Fill {
  if (held?.side !== intent.side || held.quantity.lt(intent.quantity)) {
    const message = `There is no ${intent.side} position of ${intent.quantity} ${intent.asset.symbol} or more to close.`;
    throw new PurserError('conflict', 'position_too_small', message);
  }
  const { quantity, price, limit, quote } = order(intent, mark, held.leverage, toleranceBps);
  const marginUsd = roundDown(held.marginUsd.times(quantity).div(held.quantity), USDC.decimals);
  const receivedAt = (at: Decimal): Decimal =>
    roundDown(
      Decimal.max(0, positionValue({ ...held, quantity, marginUsd }, at).minus(feeOn(quantity, at))),
      USDC.decimals,
    );
  const received = receivedAt(price);
  // The limit price alone would let the move close another position, opened while it waited, for far less.
  const min_received = amountOf(USDC, receivedAt(limit));
  return {
    quote: {
      ...quote,
      pay: null,
      receive: amountOf(USDC, received),
      bounds: { ...quote.bounds, min_received },
    },
    changes: [{ asset: USDC, quantity: received }],
    position: {
      ...held,
      quantity: held.quantity.minus(quantity),
      marginUsd: held.marginUsd.minus(marginUsd),
    },
  };
}

function order(
  intent: OpenPerpsIntent | ClosePerpsIntent,
  mark: AssetPrice,
  leverage: number,
  toleranceBps: number,
): Order {
  const { asset, side } = intent;
  const worse = buysContracts(intent) ? above : below;
  const quantity = new Decimal(intent.quantity);
  const price = roundPrice(worse(mark.price, SLIPPAGE));
  const limit = roundPrice(worse(price, fraction(toleranceBps)));
  const fee = feeOn(quantity, price);
  const quote = {
    position: { ...amountOf(asset, quantity), side, leverage },
    quote: quoted(asset, mark),
    fillPrice: price.toString(),
    fees: [amountOf(USDC, fee)],
    value_usd: toCents(quantity.times(price)),
    slippage_bps: SLIPPAGE_BPS + toleranceBps,
    bounds: { ...NO_BOUNDS, limit_price: limit.toString() },
    legs: [`${buysContracts(intent) ? 'Buy' : 'Sell'} ${asset.symbol} perpetual`],
  };
  return { quantity, price, limit, fee, quote };
}

function feeOn(quantity: Decimal, price: Decimal): Decimal {
  return roundUp(quantity.times(price).times(FEE), USDC.decimals);
}
