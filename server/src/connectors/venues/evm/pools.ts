import { PurserError } from '../../../platform/errors/index.js';
import { Decimal } from '../../../platform/money/index.js';
import type { Address } from '../../chain/index.js';
import type { SwapIntent } from '../intent.js';
import { callTo, wordsOf } from './contracts.js';
import { type Uniswap, wrongSetting } from './evm-chain.js';
import type { Wallet } from './wallet.js';

export interface Trade {
  tokenIn: Address;
  tokenOut: Address;
  exact: SwapIntent['exact'];
  units: bigint;
}

export interface PoolQuote {
  /** The pool's fee, in millionths. */
  tier: number;
  paid: bigint;
  received: bigint;
  sqrtPriceAfter: bigint;
  gas: bigint;
}

const TIERS = [100, 500, 3000, 10_000];
const TINY_SHARE = 1_000_000n;
const Q96 = Decimal.pow(2, 96);

/** A call to an address with no contract succeeds, and would take the coin that was sent with it. */
export async function assertRouter({ node, chain }: Wallet, { router, wrapped }: Uniswap): Promise<void> {
  const [actual] = wordsOf(await node.call(await callTo(router, 'WETH9')));
  if (actual === undefined)
    throw wrongSetting(chain.name, 'UNISWAP_ROUTER', 'There is no router at this address.');
  if (actual !== BigInt(wrapped))
    throw wrongSetting(chain.name, 'WRAPPED_NATIVE', 'The router wraps another token.');
}

/** The agreed tier while it can fill the trade, else the best. A node's failure never passes for a missing pool. */
export async function bestPool(
  wallet: Wallet,
  uniswap: Uniswap,
  trade: Trade,
  agreedTier?: number,
): Promise<PoolQuote> {
  const kept = agreedTier === undefined ? undefined : await quotePool(wallet, uniswap, trade, agreedTier);
  if (kept) return kept;
  const quotes = await Promise.all(TIERS.map((tier) => quotePool(wallet, uniswap, trade, tier)));
  const [best] = quotes
    .filter((quote) => quote !== undefined)
    .sort((a, b) => Number(b.received - a.received + (a.paid - b.paid)));
  return best ?? noPool(wallet);
}

/** Base units out for one in, before the pool's fee and with next to no impact. */
export async function spotRate(
  wallet: Wallet,
  uniswap: Uniswap,
  trade: Trade,
  { tier, paid }: PoolQuote,
): Promise<Decimal> {
  const tiny: Trade = { ...trade, exact: 'paid', units: paid / TINY_SHARE + 1n };
  // The amounts of so small a trade are mostly rounding. The price that it leaves behind is exact.
  const { sqrtPriceAfter } = (await quotePool(wallet, uniswap, tiny, tier)) ?? noPool(wallet);
  const secondPerFirst = new Decimal(sqrtPriceAfter.toString()).div(Q96).pow(2);
  return trade.tokenIn < trade.tokenOut ? secondPerFirst : Decimal.div(1, secondPerFirst);
}

async function quotePool(
  { node, chain }: Wallet,
  { quoter }: Uniswap,
  { tokenIn, tokenOut, exact, units }: Trade,
  tier: number,
): Promise<PoolQuote | undefined> {
  const name = exact === 'paid' ? 'quoteExactInputSingle' : 'quoteExactOutputSingle';
  const reply = await node.call(await callTo(quoter, name, [tokenIn, tokenOut, units, tier, 0n]));
  if (reply === null) return undefined;
  const [other, sqrtPriceAfter, , gas] = wordsOf(reply);
  if (other === undefined || sqrtPriceAfter === undefined || gas === undefined) {
    throw wrongSetting(chain.name, 'UNISWAP_QUOTER', 'There is no QuoterV2 at this address.');
  }
  const [paid, received] = exact === 'paid' ? [units, other] : [other, units];
  return { tier, paid, received, sqrtPriceAfter, gas };
}

function noPool({ chain }: Wallet): never {
  const message = `No Uniswap v3 pool on ${chain.name} can fill this. Try less, or go through the chain's coin in two swaps.`;
  throw new PurserError('conflict', 'no_pool', message);
}
