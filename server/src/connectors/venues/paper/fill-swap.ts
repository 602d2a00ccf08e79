import { PurserError } from '../../../platform/errors/index.js';
import { Decimal, fraction, roundDown, roundUp, toCents } from '../../../platform/money/index.js';
import { type AssetPrice, USDC } from '../../market-data/index.js';
import { amountOf, computedPlaces } from '../amounts.js';
import { above, below, NO_BOUNDS } from '../bounds.js';
import type { SwapIntent } from '../intent.js';
import { quoted, roundPrice } from '../quoted.js';
import { FEE, type Fill, SLIPPAGE, SLIPPAGE_BPS } from './terms.js';

/** The fee is taken from what is paid. Every rounding is the venue's gain, so no round trip makes money. */
export function fillSwap(
  intent: SwapIntent,
  fromPrice: AssetPrice,
  toPrice: AssetPrice,
  toleranceBps: number,
): Fill {
  const tolerance = fraction(toleranceBps);
  const { from, to, exact } = intent;
  const rate = below(fromPrice.price.div(toPrice.price), SLIPPAGE);
  const { paid, fee, received } = sides(intent, rate);
  if (received.lte(0)) {
    const message = `${paid.toString()} ${from.symbol} is too little to get any ${to.symbol}. Use more.`;
    throw new PurserError('invalid', 'amount_too_small', message);
  }

  const maxPaid = exact === 'paid' ? paid : roundUp(above(paid, tolerance), computedPlaces(from));
  const minReceived = exact === 'paid' ? roundUp(below(received, tolerance), computedPlaces(to)) : received;
  const buying = from.id === USDC.id;
  return {
    quote: {
      pay: amountOf(from, paid),
      receive: amountOf(to, received),
      position: null,
      quote: buying ? quoted(to, toPrice) : quoted(from, inTermsOf(intent, fromPrice, toPrice)),
      fillPrice: roundPrice(buying ? Decimal.div(1, rate) : rate).toString(),
      fees: [amountOf(from, fee)],
      value_usd: toCents(paid.times(fromPrice.price)),
      slippage_bps: SLIPPAGE_BPS + toleranceBps,
      bounds: { ...NO_BOUNDS, max_paid: amountOf(from, maxPaid), min_received: amountOf(to, minReceived) },
      legs: [`Swap ${from.symbol} for ${to.symbol}`],
    },
    changes: [
      { asset: from, quantity: paid.neg() },
      { asset: to, quantity: received },
    ],
  };
}

function sides(intent: SwapIntent, rate: Decimal): Record<'paid' | 'fee' | 'received', Decimal> {
  const quantity = new Decimal(intent.quantity);
  const places = computedPlaces(intent.from);
  if (intent.exact === 'paid') {
    const fee = roundUp(quantity.times(FEE), places);
    const received = roundDown(quantity.minus(fee).times(rate), computedPlaces(intent.to));
    return { paid: quantity, fee, received };
  }
  const cost = roundUp(quantity.div(rate), places);
  const fee = roundUp(cost.times(FEE), places);
  return { paid: cost.plus(fee), fee, received: quantity };
}

function inTermsOf({ to }: SwapIntent, fromPrice: AssetPrice, toPrice: AssetPrice): AssetPrice {
  if (to.id === USDC.id) return fromPrice;
  return {
    price: fromPrice.price.div(toPrice.price),
    currency: to.symbol,
    source: [...new Set([fromPrice.source, toPrice.source])].join(' and '),
    asOf: Math.min(fromPrice.asOf, toPrice.asOf),
  };
}
