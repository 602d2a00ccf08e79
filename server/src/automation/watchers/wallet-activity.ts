import type { WalletWatcher } from '@purser/shared-types';
import {
  type Address,
  type NATIVE,
  requireAddress,
  requireToken,
  type TokenFacts,
} from '../../connectors/chain/index.js';
import { Decimal, fromBaseUnits } from '../../platform/money/index.js';
import type { Finding } from './chain-cursor.js';

export interface WalletFilter {
  wallet: Address;
  /** Where in a transfer the wallet may stand. */
  sides: ('from' | 'to')[];
  token: Address | typeof NATIVE | undefined;
  minQuantity: Decimal;
}

export interface Transfer extends Omit<Finding, 'fields'> {
  token: Address | typeof NATIVE;
  from: Address;
  to: Address | null;
  units: bigint;
}

const SIDES = { in: ['to'], out: ['from'], both: ['from', 'to'] } as const;

export function walletFilterOf({
  chain,
  address,
  direction = 'both',
  token,
  min_quantity = '0',
}: WalletWatcher): WalletFilter {
  return {
    wallet: requireAddress(address),
    sides: [...SIDES[direction]],
    token: token === undefined ? undefined : requireToken(chain, token),
    minQuantity: new Decimal(min_quantity),
  };
}

/** Undefined when the transfer is too small. */
export function judgeTransfer(
  { wallet, minQuantity }: WalletFilter,
  { token, from, to, units, ...place }: Transfer,
  { symbol, decimals, known }: TokenFacts,
): Finding | undefined {
  const quantity = fromBaseUnits(units, { decimals });
  if (quantity.lt(minQuantity)) return undefined;
  const fields = {
    address: wallet,
    direction: from === to ? 'self' : from === wallet ? 'out' : 'in',
    from,
    to,
    token,
    symbol,
    known_token: known,
    quantity: quantity.toFixed(),
  };
  return { ...place, fields };
}
