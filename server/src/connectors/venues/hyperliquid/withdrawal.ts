import { toTimestamp } from '../../../platform/clock/index.js';
import { PurserError } from '../../../platform/errors/index.js';
import { Decimal, toCents } from '../../../platform/money/index.js';
import { type AssetPrice, USDC } from '../../market-data/index.js';
import type { Quote } from '../account.js';
import { amountOf } from '../amounts.js';
import { NO_BOUNDS } from '../bounds.js';
import type { TransferIntent } from '../intent.js';
import { quoted } from '../quoted.js';
import type { LegOutcome } from '../sending.js';
import { assertFree } from './funds.js';
import type { LedgerUpdate } from './replies.js';

/** It comes out of the amount. The API does not quote it. */
const FEE_USDC = new Decimal(1);

export function quoteWithdrawal(
  { quantity, to }: TransferIntent,
  { free, chain, price }: { free: Decimal; chain: string; price: AssetPrice },
): Quote {
  const sent = new Decimal(quantity);
  if (sent.lte(FEE_USDC)) {
    const message = `Hyperliquid keeps ${FEE_USDC.toString()} USDC of a withdrawal, so nothing would arrive. Use more.`;
    throw new PurserError('invalid', 'amount_too_small', message);
  }
  assertFree(sent, free);
  const pay = amountOf(USDC, sent);
  return {
    pay,
    receive: null,
    position: null,
    quote: quoted(USDC, price),
    fillPrice: null,
    fees: [amountOf(USDC, FEE_USDC)],
    value_usd: toCents(sent),
    bounds: { ...NO_BOUNDS, max_paid: pay, destination: to },
    legs: [`Withdraw to ${to} on ${chain}, where ${sent.minus(FEE_USDC).toString()} USDC arrives`],
  };
}

/** The client library documents the ledger's nonce in milliseconds, and mainnet has been seen to give microseconds. */
export function findWithdrawal(ledger: LedgerUpdate[], nonce: number): LedgerUpdate | undefined {
  return ledger.find(
    ({ delta }) => delta.type === 'withdraw' && (delta.nonce === nonce || delta.nonce === nonce * 1000),
  );
}

export function withdrawn(
  { quantity }: TransferIntent,
  { reference, at, fee }: { reference: string; at: number; fee?: Decimal | null },
): LegOutcome {
  return {
    status: 'settled',
    receipt: {
      reference,
      paid: amountOf(USDC, new Decimal(quantity)),
      received: null,
      position: null,
      price: null,
      fees: [amountOf(USDC, fee ?? FEE_USDC)],
      settled_at: toTimestamp(at),
    },
    note: 'Hyperliquid has taken the withdrawal. Its bridge usually pays out within about five minutes.',
  };
}
