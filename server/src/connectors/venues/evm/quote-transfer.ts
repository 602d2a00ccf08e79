import { Decimal, toBaseUnits, toCents } from '../../../platform/money/index.js';
import type { PriceOptions } from '../../market-data/index.js';
import type { Quote } from '../account.js';
import { amountOf } from '../amounts.js';
import { NO_BOUNDS } from '../bounds.js';
import type { TransferIntent } from '../intent.js';
import { quoted } from '../quoted.js';
import { assertHeld, budgetFor } from './funds.js';
import { legCall } from './leg-call.js';
import { type Plan, type Route, sideOf } from './plan.js';
import { conditionsOf, mustRehearse } from './rehearse.js';
import type { Wallet } from './wallet.js';

export async function quoteTransfer(
  wallet: Wallet,
  intent: TransferIntent,
  options: PriceOptions,
  agreed: Plan | undefined,
): Promise<Quote> {
  const { tokens, chain } = wallet;
  const token = await tokens.resolve(intent.asset.id);
  const quantity = new Decimal(intent.quantity);
  const units = toBaseUnits(quantity, token);
  const [price, conditions] = await Promise.all([
    tokens.marketPrice(token, options),
    conditionsOf(wallet),
    assertHeld(wallet, token, units),
  ]);
  if (!price) throw tokens.noPrice(token);

  const pay = amountOf(token, quantity);
  const bounds = { ...NO_BOUNDS, max_paid: pay, destination: intent.to };
  const route: Route = { chainId: chain.id ?? null, wallet: wallet.address, pay: sideOf(token), swap: null };
  const step = 'transfer';
  const need = await mustRehearse(
    wallet,
    step,
    await legCall(step, { intent, bounds, route }, conditions.now),
  );
  const { legs, fee, maxFee } = await budgetFor(
    wallet,
    [{ ...need, step }],
    conditions,
    { token, units },
    agreed,
  );
  return {
    pay,
    receive: null,
    position: null,
    quote: quoted(token, price),
    fillPrice: null,
    fees: [fee],
    value_usd: toCents(quantity.times(price.price)),
    bounds: { ...bounds, max_network_fee: maxFee },
    legs: [`Send ${token.label} to ${intent.to} on ${chain.name}`],
    plan: { ...route, legs },
  };
}
