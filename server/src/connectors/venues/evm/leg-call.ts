import type { AssetAmount, FundMoveBounds } from '@purser/shared-types';
import { MINUTE_MS, SECOND_MS } from '../../../platform/clock/index.js';
import { Decimal, toBaseUnits } from '../../../platform/money/index.js';
import { type Address, NATIVE, requireAddress } from '../../chain/index.js';
import type { Intent } from '../intent.js';
import { callTo } from './contracts.js';
import type { TokenAddress } from './evm-chain.js';
import type { Route, Step, SwapRoute } from './plan.js';
import type { Call } from './wallet-replies.js';

export const DEADLINE_MINUTES = 20;

export interface Agreement {
  intent: Intent;
  bounds: FundMoveBounds;
  route: Route;
}

/** The transaction for a step. Its amounts and destination come from the bounds, which are what a person confirmed. */
export async function legCall(step: Step, agreement: Agreement, now: number): Promise<Call> {
  const { bounds, route } = agreement;
  const { pay, swap } = route;
  const maxPaid = unitsOf(bounds.max_paid, pay.decimals);
  if (!swap) {
    const to = requireAddress(bounds.destination ?? '');
    return pay.address === NATIVE
      ? { to, data: '0x', value: maxPaid }
      : callTo(pay.address, 'transfer', to, maxPaid);
  }
  if (step === 'swap') return swapCall(agreement, swap, maxPaid, now);
  return callTo(poolToken(pay.address, swap), 'approve', swap.router, step === 'allow' ? maxPaid : 0n);
}

/** Pools hold the coin in its wrapped form. */
export function poolToken(address: TokenAddress, { wrapped }: { wrapped: Address }): Address {
  return address === NATIVE ? wrapped : address;
}

async function swapCall(
  { intent, bounds, route: { wallet, pay } }: Agreement,
  swap: SwapRoute,
  maxPaid: bigint,
  now: number,
): Promise<Call> {
  const { router, receive, tier } = swap;
  const minReceived = unitsOf(bounds.min_received, receive.decimals);
  const [wraps, unwraps] = [pay.address === NATIVE, receive.address === NATIVE];
  const path = [
    poolToken(pay.address, swap),
    poolToken(receive.address, swap),
    tier,
    unwraps ? router : wallet,
  ];
  const calls = await Promise.all([
    intent.kind === 'swap' && intent.exact === 'received'
      ? callTo(router, 'exactOutputSingle', [...path, minReceived, maxPaid, 0n])
      : callTo(router, 'exactInputSingle', [...path, maxPaid, minReceived, 0n]),
    // Anybody can take what is left in the router.
    ...(wraps ? [callTo(router, 'refundETH')] : []),
    ...(unwraps ? [callTo(router, 'unwrapWETH9', minReceived, wallet)] : []),
  ]);
  const deadline = BigInt(Math.floor((now + DEADLINE_MINUTES * MINUTE_MS) / SECOND_MS));
  const call = await callTo(
    router,
    'multicall',
    deadline,
    calls.map(({ data }) => data),
  );
  return { ...call, value: wraps ? maxPaid : 0n };
}

function unitsOf(amount: AssetAmount | null, decimals: number): bigint {
  if (!amount) throw new Error('A leg lacks one of its bounds.');
  return toBaseUnits(new Decimal(amount.quantity), { symbol: amount.symbol, decimals });
}
