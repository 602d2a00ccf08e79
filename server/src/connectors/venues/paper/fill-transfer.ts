import { Decimal, toCents } from '../../../platform/money/index.js';
import type { AssetPrice } from '../../market-data/index.js';
import { amountOf } from '../amounts.js';
import { NO_BOUNDS } from '../bounds.js';
import type { TransferIntent } from '../intent.js';
import { quoted } from '../quoted.js';
import type { Fill } from './terms.js';

/** The funds leave the paper account and arrive nowhere. There is no fee. */
export function fillTransfer({ asset, quantity, to }: TransferIntent, price: AssetPrice): Fill {
  const sent = new Decimal(quantity);
  const pay = amountOf(asset, sent);
  return {
    quote: {
      pay,
      receive: null,
      position: null,
      quote: quoted(asset, price),
      fillPrice: null,
      fees: [],
      value_usd: toCents(sent.times(price.price)),
      bounds: { ...NO_BOUNDS, max_paid: pay, destination: to },
      legs: [`Send ${asset.symbol} to ${to}`],
    },
    changes: [{ asset, quantity: sent.neg() }],
  };
}
