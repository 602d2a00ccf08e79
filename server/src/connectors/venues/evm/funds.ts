import type { AssetAmount } from '@purser/shared-types';
import { PurserError } from '../../../platform/errors/index.js';
import { fromBaseUnits } from '../../../platform/money/index.js';
import { NATIVE } from '../../chain/index.js';
import type { Asset } from '../../market-data/index.js';
import { amountOf } from '../amounts.js';
import { spell } from '../bounds.js';
import { estimatedFee, type GasNeed, type GasPrice, maxFeeFor } from './gas.js';
import type { Plan, Step } from './plan.js';
import type { Token } from './tokens.js';
import type { Wallet } from './wallet.js';

export interface Budget {
  legs: Plan['legs'];
  fee: AssetAmount;
  maxFee: AssetAmount;
}

export function amountInUnits(asset: Asset, units: bigint): AssetAmount {
  return amountOf(asset, fromBaseUnits(units, asset));
}

export async function assertHeld(
  { tokens, address, chain }: Wallet,
  token: Token,
  units: bigint,
): Promise<void> {
  const held = await tokens.balance(token, address);
  if (held >= units) return;
  const [has, needs] = [held, units].map((each) => spell(amountInUnits(token, each)));
  const message = `The ${chain.name} account has ${has}, and this needs ${needs}.`;
  throw new PurserError('conflict', 'insufficient_funds', message);
}

/** What the steps may pay for gas, which the wallet must hold beside what it spends. An agreed plan keeps its terms. */
export async function budgetFor(
  { tokens: { coin }, node, address, chain }: Wallet,
  needs: (GasNeed & { step: Step })[],
  price: GasPrice,
  spent: { token: Token; units: bigint },
  agreed: Plan | undefined,
): Promise<Budget> {
  const legs = needs.map((need) => ({
    step: need.step,
    maxFee:
      agreed?.legs.find(({ step }) => step === need.step)?.maxFee ??
      String(maxFeeFor(estimatedFee(need, price))),
  }));
  const fee = amountInUnits(coin, sum(needs.map((need) => estimatedFee(need, price))));
  const most = sum(legs.map(({ maxFee }) => BigInt(maxFee)));
  const maxFee = amountInUnits(coin, most);

  const left = (await node.coinBalance(address)) - (spent.token.address === NATIVE ? spent.units : 0n);
  if (left >= most) return { legs, fee, maxFee };
  const message = `Gas may cost up to ${spell(maxFee)}, and the ${chain.name} account would have ${spell(amountInUnits(coin, left))} left for it.`;
  throw new PurserError('conflict', 'insufficient_gas', message);
}

function sum(amounts: bigint[]): bigint {
  return amounts.reduce((total, amount) => total + amount, 0n);
}
