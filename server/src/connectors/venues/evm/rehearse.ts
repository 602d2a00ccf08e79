import { PurserError } from '../../../platform/errors/index.js';
import { callTo, wordsOf } from './contracts.js';
import type { GasNeed, GasPrice } from './gas.js';
import type { Step } from './plan.js';
import type { Wallet } from './wallet.js';
import type { Call } from './wallet-replies.js';

export interface Conditions extends GasPrice {
  /** The later of our clock and the chain's, so that a deadline is in the future on both. */
  now: number;
}

const OP_STACK_FEE_ORACLE = '0x420000000000000000000000000000000000000f';
/** All of an unsigned transaction but its data. */
const ENVELOPE_BYTES = 80;

const WHY_IT_REVERTS: Record<Step, string> = {
  reset: 'The token refuses to reset the allowance.',
  allow: 'The token refuses the allowance.',
  swap: 'The swap would revert: the price has left the agreed bounds, the funds are gone, or a token refuses it.',
  transfer: 'The transfer would revert: the funds are gone, or the token or the destination refuses it.',
};

export async function conditionsOf({ node, chain, clock }: Wallet): Promise<Conditions> {
  const { baseFee, time } = await node.head();
  if (baseFee !== null) return { baseFee, tip: await node.tip(), now: Math.max(time, clock.now()) };
  const message = `${chain.name} has no EIP-1559 fees, and Purser signs no other kind of transaction.`;
  throw new PurserError('unavailable', 'chain_unsupported', message);
}

/** Runs a step on the node without sending it. Nothing if it would not work. */
export async function rehearse(wallet: Wallet, step: Step, call: Call): Promise<GasNeed | undefined> {
  const { node, address } = wallet;
  const [reply, gas, dataFee] = await Promise.all([
    node.call(call, address),
    node.estimateGas(call, address),
    dataFeeOf(wallet, call),
  ]);
  // A token may say no by giving false, and may say yes by giving nothing.
  const declined = step !== 'swap' && call.data !== '0x' && wordsOf(reply)[0] === 0n;
  return reply === null || gas === null || declined ? undefined : { gas, dataFee };
}

export async function mustRehearse(wallet: Wallet, step: Step, call: Call): Promise<GasNeed> {
  const need = await rehearse(wallet, step, call);
  if (need) return need;
  throw new PurserError('conflict', 'would_revert', WHY_IT_REVERTS[step]);
}

/** Other chains have no contract at the oracle's address, and no such fee. */
async function dataFeeOf({ node }: Wallet, { data }: Call): Promise<bigint> {
  const size = BigInt(data.length / 2 + ENVELOPE_BYTES);
  const [fee = 0n] = wordsOf(await node.call(await callTo(OP_STACK_FEE_ORACLE, 'getL1FeeUpperBound', size)));
  return fee;
}
