import { PurserError } from '../../platform/errors/index.js';
import type { Asset } from '../market-data/index.js';
import type { Account, Balance } from './account.js';

/** What is held under a symbol, a name or an id. A holding settles which of two assets with one symbol is meant. */
export async function findHeld<Held extends Balance>(
  held: Held[],
  symbol: string,
  account: Pick<Account, 'resolve'>,
): Promise<Held> {
  const named = ({ id, symbol: ticker }: Asset): boolean =>
    [id, ticker].some((name) => name.toLowerCase() === symbol.toLowerCase());
  const [first, ...others] = held.filter(({ asset }) => named(asset));
  if (first && others.length === 0) return first;
  if (first) {
    const ids = [first, ...others].map(({ asset }) => asset.id).join(', ');
    throw new PurserError(
      'invalid',
      'ambiguous_symbol',
      `The account has several assets called "${symbol}". Pass one of: ${ids}.`,
    );
  }
  const asset = await account.resolve(symbol);
  const found = held.find((candidate) => candidate.asset.id === asset.id);
  if (found) return found;
  throw notHeld(asset);
}

/** Like `findHeld`, among an account's balances, even those that it cannot list. */
export async function findBalance(account: Account, symbol: string): Promise<Balance> {
  if (!account.balanceOf) return findHeld(await account.balances(), symbol, account);
  const asset = await account.resolve(symbol);
  const quantity = await account.balanceOf(asset);
  if (quantity.isZero()) throw notHeld(asset);
  return { asset, quantity };
}

function notHeld({ symbol }: Asset): PurserError {
  return new PurserError('conflict', 'not_held', `The account has no ${symbol} for this.`);
}
