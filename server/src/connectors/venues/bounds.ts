import type { AssetAmount, FundMoveBounds } from '@purser/shared-types';
import { Decimal } from '../../platform/money/index.js';
import type { Quote, QuoteOptions } from './account.js';
import type { ClosePerpsIntent, Intent, OpenPerpsIntent } from './intent.js';

/** How far the market may move against a person between preview and fill. */
const TOLERANCE_BPS = 50;

export const NO_BOUNDS: FundMoveBounds = {
  max_paid: null,
  min_received: null,
  limit_price: null,
  destination: null,
};

/** The usual tolerance, or as much of it as the cap leaves above the slippage that is expected anyway. */
export function toleranceBps(expectedBps: number, { maxSlippageBps }: QuoteOptions = {}): number {
  return Math.max(0, Math.min(TOLERANCE_BPS, (maxSlippageBps ?? Infinity) - expectedBps));
}

export function above(value: Decimal, by: Decimal): Decimal {
  return value.times(by.plus(1));
}

export function below(value: Decimal, by: Decimal): Decimal {
  return value.minus(value.times(by));
}

/** Why a quote falls outside what a person agreed to, or nothing. */
export function whyOutOfBounds(intent: Intent, quote: Quote, bounds: FundMoveBounds): string | undefined {
  const { max_paid, min_received, limit_price, max_network_fee } = bounds;
  const paid = new Decimal(quote.pay?.quantity ?? 0);
  if (paid.gt(max_paid?.quantity ?? 0)) {
    return `It would now cost ${spell(quote.pay)}, and the most agreed was ${spell(max_paid)}.`;
  }
  if (min_received && new Decimal(quote.receive?.quantity ?? 0).lt(min_received.quantity)) {
    return `It would now give ${spell(quote.receive)}, and the least agreed was ${spell(min_received)}.`;
  }
  const gas = max_network_fee && quote.fees.find(({ asset_id }) => asset_id === max_network_fee.asset_id);
  if (gas && new Decimal(gas.quantity).gt(max_network_fee.quantity)) {
    return `The network would now charge ${spell(gas)}, and the most agreed was ${spell(max_network_fee)}.`;
  }
  if (limit_price !== null && (intent.kind === 'perps_open' || intent.kind === 'perps_close')) {
    const price = new Decimal(quote.fillPrice ?? NaN);
    const within = buysContracts(intent) ? price.lte(limit_price) : price.gte(limit_price);
    if (!within)
      return `It would now fill at ${price.toString()}, beyond the agreed limit of ${limit_price}.`;
  }
  return undefined;
}

export function buysContracts({ kind, side }: OpenPerpsIntent | ClosePerpsIntent): boolean {
  return (kind === 'perps_open') === (side === 'long');
}

export function spell(amount: AssetAmount | null): string {
  return amount ? `${amount.quantity} ${amount.symbol}` : 'nothing';
}
