import { PurserError } from '../../../platform/errors/index.js';
import { Decimal, fromBaseUnits, toBaseUnits, toCents } from '../../../platform/money/index.js';
import { NATIVE } from '../../chain/index.js';
import type { Quote, QuoteOptions } from '../account.js';
import { amountOf } from '../amounts.js';
import { NO_BOUNDS } from '../bounds.js';
import type { SwapIntent } from '../intent.js';
import type { Uniswap } from './evm-chain.js';
import { assertHeld, budgetFor } from './funds.js';
import { DEADLINE_MINUTES, poolToken } from './leg-call.js';
import { type Plan, type Route, sideOf, type Step, type SwapRoute } from './plan.js';
import { assertRouter, bestPool, spotRate, type Trade } from './pools.js';
import { conditionsOf } from './rehearse.js';
import { swapSteps } from './swap-steps.js';
import { fillPrice, marketQuote, type SwapPrices, swapTerms, throughPool } from './swap-terms.js';
import type { Token } from './tokens.js';
import type { Wallet } from './wallet.js';

interface Pair {
  from: Token;
  to: Token;
  exact: SwapIntent['exact'];
}

export async function quoteSwap(
  wallet: Wallet,
  uniswap: Uniswap,
  intent: SwapIntent,
  options: QuoteOptions,
  agreed: Plan | undefined,
): Promise<Quote> {
  const { tokens, chain } = wallet;
  const [from, to] = await Promise.all([tokens.resolve(intent.from.id), tokens.resolve(intent.to.id)]);
  const pair = { from, to, exact: intent.exact };
  const trade = tradeOf(pair, new Decimal(intent.quantity), uniswap);
  await assertRouter(wallet, uniswap);
  const pool = await bestPool(wallet, uniswap, trade, agreed?.swap?.tier);
  const prices = await pricesOf(wallet, pair, options, () => spotRate(wallet, uniswap, trade, pool));
  const fill = { paid: fromBaseUnits(pool.paid, from), received: fromBaseUnits(pool.received, to) };
  const terms = swapTerms(pair, fill, prices, options);

  // The allowance is named in a leg, so the agreed one stands for as long as it is enough.
  const maxPaid =
    agreed?.swap && terms.paid.lte(agreed.swap.maxPaid) ? new Decimal(agreed.swap.maxPaid) : terms.maxPaid;
  const units = toBaseUnits(maxPaid, from);
  const [conditions] = await Promise.all([conditionsOf(wallet), assertHeld(wallet, from, units)]);

  const { router, wrapped } = uniswap;
  const swap = { receive: sideOf(to), router, wrapped, tier: pool.tier, maxPaid: maxPaid.toString() };
  const route: Route = { chainId: chain.id ?? null, wallet: wallet.address, pay: sideOf(from), swap };
  const bounds = {
    ...NO_BOUNDS,
    max_paid: amountOf(from, maxPaid),
    min_received: amountOf(to, terms.minReceived),
  };
  const spending = {
    token: from.address === NATIVE ? undefined : from.address,
    router,
    units,
    poolGas: pool.gas,
  };
  const needs = await swapSteps(wallet, { intent, bounds, route }, spending, conditions.now, agreed);
  const { legs, fee, maxFee } = await budgetFor(wallet, needs, conditions, { token: from, units }, agreed);
  return {
    pay: amountOf(from, terms.paid),
    receive: amountOf(to, terms.received),
    position: null,
    quote: marketQuote(pair, prices, tokens.cash.id),
    fillPrice: fillPrice(terms, from.id === tokens.cash.id),
    fees: [fee],
    value_usd: toCents(terms.valueUsd),
    slippage_bps: terms.slippageBps,
    bounds: { ...bounds, max_network_fee: maxFee },
    legs: legs.map(({ step }) => describe(step, pair, swap)),
    plan: { ...route, legs },
  };
}

function tradeOf({ from, to, exact }: Pair, quantity: Decimal, uniswap: Uniswap): Trade {
  const [tokenIn, tokenOut] = [poolToken(from.address, uniswap), poolToken(to.address, uniswap)];
  if (tokenIn !== tokenOut)
    return { tokenIn, tokenOut, exact, units: toBaseUnits(quantity, exact === 'paid' ? from : to) };
  const message = `${from.symbol} and ${to.symbol} are the same to Uniswap, and Purser does not wrap or unwrap by itself.`;
  throw new PurserError('invalid', 'same_asset', message);
}

async function pricesOf(
  { tokens }: Wallet,
  pair: Pair,
  options: QuoteOptions,
  baseUnitRate: () => Promise<Decimal>,
): Promise<SwapPrices> {
  const [from, to] = await Promise.all([
    tokens.marketPrice(pair.from, options),
    tokens.marketPrice(pair.to, options),
  ]);
  if (from && to) return { from, to };
  const known = from ?? to;
  if (!known) throw tokens.noPrice(pair.from);
  const rate = (await baseUnitRate()).times(Decimal.pow(10, pair.from.decimals - pair.to.decimals));
  return throughPool(known, from ? 'from' : 'to', rate);
}

function describe(step: Step, { from, to }: Pair, { router, tier, maxPaid }: SwapRoute): string {
  if (step === 'reset') return `Set the Uniswap router's allowance of ${from.label} to zero`;
  if (step === 'allow')
    return `Allow the Uniswap router ${router} to spend exactly ${maxPaid} of ${from.label}`;
  const pool = `Uniswap v3's ${Decimal.div(tier, 10_000).toString()}% pool`;
  return `Swap ${from.label} for ${to.label} in ${pool}, within ${DEADLINE_MINUTES} minutes`;
}
