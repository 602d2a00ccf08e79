import type { Address } from '../../chain/index.js';
import { callTo, wordsOf } from './contracts.js';
import type { GasNeed } from './gas.js';
import { type Agreement, legCall } from './leg-call.js';
import type { Plan, Step } from './plan.js';
import { mustRehearse, rehearse } from './rehearse.js';
import type { Wallet } from './wallet.js';

export interface Spending {
  /** Unset for the coin, which needs no allowance. */
  token: Address | undefined;
  router: Address;
  units: bigint;
  /** What the quoter says that the pool's part of the swap takes. */
  poolGas: bigint;
}

const NO_CONTRACT = '0x000000000000000000000000000000000000dead';
/** The router's own work, and taking the payment, which the quoter stops short of. */
const ROUTER_GAS = 50_000n;
/** Setting an allowance from zero takes about this much more than clearing it. */
const FRESH_SLOT_GAS = 25_000n;

/** The legs of a swap, with the gas of each. Those of an agreed plan are kept while they would still work. */
export async function swapSteps(
  wallet: Wallet,
  agreement: Agreement,
  { token, router, units, poolGas }: Spending,
  now: number,
  agreed: Plan | undefined,
): Promise<(GasNeed & { step: Step })[]> {
  const planned = (wanted: Step): boolean => agreed?.legs.some(({ step }) => step === wanted) ?? false;
  const run = async (step: Step): Promise<GasNeed & { step: Step }> => ({
    ...(await mustRehearse(wallet, step, await legCall(step, agreement, now))),
    step,
  });
  if (!token) return [await run('swap')];
  const [allowed = 0n] = wordsOf(
    await wallet.node.call(await callTo(token, 'allowance', wallet.address, router)),
  );
  if (allowed >= units && !planned('allow')) return [await run('swap')];

  // The swap cannot run before its allowance stands. Sent to no contract, it still shows what its bytes cost.
  const bytes = await mustRehearse(wallet, 'swap', {
    ...(await legCall('swap', agreement, now)),
    to: NO_CONTRACT,
  });
  const swap = { ...bytes, gas: bytes.gas + poolGas + ROUTER_GAS, step: 'swap' } as const;

  // Some tokens, such as USDT, change an allowance only from or to zero.
  const refusesChange =
    allowed > 0n && !(await rehearse(wallet, 'allow', await legCall('allow', agreement, now)));
  if (!refusesChange && !planned('reset')) return [await run('allow'), swap];
  const reset = await run('reset');
  return [reset, { ...reset, gas: reset.gas + FRESH_SLOT_GAS, step: 'allow' }, swap];
}
