import { toTimestamp } from '../../../platform/clock/index.js';
import { Decimal, roundDown } from '../../../platform/money/index.js';
import { USDC } from '../../market-data/index.js';
import { amountOf } from '../amounts.js';
import { roundPrice } from '../quoted.js';
import type { LegOutcome } from '../sending.js';
import type { PerpsLeg } from './legs.js';
import { marginFor } from './quote-order.js';
import type { Fill } from './replies.js';

export function quantityOf(fills: Fill[]): Decimal {
  return Decimal.sum(0, ...fills.map(({ sz }) => sz));
}

/** The quantity, price, fees and profit are the venue's. A fill does not state its margin, so that is worked out. */
export function filled({ intent, plan }: PerpsLeg, oid: number, fills: Fill[]): LegOutcome {
  const { asset, side, quantity: ordered } = intent;
  const total = (of: (fill: Fill) => Decimal): Decimal => Decimal.sum(...fills.map(of));
  const quantity = quantityOf(fills);
  const notional = total(({ px, sz }) => px.times(sz));
  const fees = total(({ fee }) => fee);

  const opens = intent.kind === 'perps_open';
  const freed = roundDown(quantity.times(plan.margin_usd).div(ordered), USDC.decimals);
  const gain = opens
    ? marginFor(notional, plan.leverage).plus(fees).neg()
    : freed.plus(total(({ closedPnl }) => closedPnl)).minus(fees);
  const rest = opens
    ? 'The rest was cancelled.'
    : 'The rest was cancelled, and may still be open as a position.';
  return {
    status: 'settled',
    receipt: {
      reference: String(oid),
      paid: gain.lt(0) ? amountOf(USDC, gain.neg()) : null,
      received: gain.lt(0) ? null : amountOf(USDC, gain),
      position: { ...amountOf(asset, quantity), side, leverage: plan.leverage },
      price: roundPrice(notional.div(quantity)).toString(),
      fees: [amountOf(USDC, fees)],
      settled_at: toTimestamp(Math.max(...fills.map(({ time }) => time))),
    },
    ...(quantity.lt(ordered) && {
      note: `Only ${quantity.toString()} of ${ordered} ${asset.symbol} filled. ${rest}`,
    }),
  };
}
