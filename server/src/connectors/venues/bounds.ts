import type { AssetAmount, FundMoveBounds } from '@purser/shared-types';
import { Decimal } from '../../platform/money/index.js';
import type { Quote } from './account.js';
import type { ClosePerpsIntent, Intent, OpenPerpsIntent } from './intent.js';

/** Why a quote falls outside what a person agreed to, or nothing. */
export function whyOutOfBounds(intent: Intent, quote: Quote, bounds: FundMoveBounds): string | undefined {
  const { max_paid, min_received, limit_price } = bounds;
  const paid = new Decimal(quote.pay?.quantity ?? 0);
  if (paid.gt(max_paid?.quantity ?? 0)) {
    return `It would now cost ${spell(quote.pay)}, and the most agreed was ${spell(max_paid)}.`;
  }
  if (min_received && new Decimal(quote.receive?.quantity ?? 0).lt(min_received.quantity)) {
    return `It would now give ${spell(quote.receive)}, and the least agreed was ${spell(min_received)}.`;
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
