import type { FundMoveReceipt } from '@purser/shared-types';
import { toTimestamp } from '../../../platform/clock/index.js';
import { Decimal, fromBaseUnits } from '../../../platform/money/index.js';
import { type Address, NATIVE, type TokenTransfer, transferOf } from '../../chain/index.js';
import { amountOf } from '../amounts.js';
import type { LegOrder } from '../sending.js';
import { amountInUnits } from './funds.js';
import { poolToken } from './leg-call.js';
import { legOf, type Plan } from './plan.js';
import { fillPrice } from './swap-terms.js';
import type { Tokens } from './tokens.js';
import type { TransactionReceipt } from './wallet-replies.js';

export interface Mined extends TransactionReceipt {
  /** Of its block. */
  time: number;
}

/** What a successful transaction did, by its logs. Nothing if they do not show the transfers that it was for. */
export function readReceipt(
  { intent, position }: Pick<LegOrder, 'intent' | 'position'>,
  plan: Plan,
  { hash, fee, time, logs }: Mined,
  { coin, cash }: Pick<Tokens, 'coin' | 'cash'>,
): FundMoveReceipt | undefined {
  const { wallet, pay, swap } = plan;
  const receipt = {
    reference: hash,
    paid: null,
    received: null,
    position: null,
    price: null,
    fees: [amountInUnits(coin, fee)],
    settled_at: toTimestamp(time),
  };
  const transfers = logs.flatMap((log) => transferOf(log) ?? []);
  const total = (token: Address, counts: (transfer: TokenTransfer) => boolean): bigint =>
    transfers
      .filter((each) => each.token === token && counts(each))
      .reduce((sum, { units }) => sum + units, 0n);

  if (intent.kind === 'transfer') {
    // The coin leaves no log. Its transaction succeeds only if all of the value arrives.
    if (pay.address === NATIVE) return { ...receipt, paid: amountOf(coin, new Decimal(intent.quantity)) };
    if (total(pay.address, ({ to }) => to === intent.to.toLowerCase()) === 0n) return undefined;
    const paid = fromBaseUnits(
      total(pay.address, ({ from }) => from === wallet),
      pay,
    );
    return paid.isZero() ? undefined : { ...receipt, paid: amountOf(intent.asset, paid) };
  }
  if (intent.kind !== 'swap' || !swap || legOf(plan, position).step !== 'swap') return receipt;

  // For the coin, the router deals with the pool in the wallet's place.
  const [payer, payee] = [pay, swap.receive].map(({ address }) =>
    address === NATIVE ? swap.router : wallet,
  );
  const paid = fromBaseUnits(
    total(poolToken(pay.address, swap), ({ from }) => from === payer),
    pay,
  );
  const received = fromBaseUnits(
    total(poolToken(swap.receive.address, swap), ({ to }) => to === payee),
    swap.receive,
  );
  if (paid.isZero() || received.isZero()) return undefined;
  const price = fillPrice({ paid, received }, intent.from.id === cash.id);
  return { ...receipt, paid: amountOf(intent.from, paid), received: amountOf(intent.to, received), price };
}
