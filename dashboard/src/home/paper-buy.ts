import type { Status } from '@purser/shared-types';

/** A request that can only lead to a trade on paper. The offline model cannot be told which account to use. */
export function paperBuy({ accounts, model }: Status): string | undefined {
  const others = accounts.filter(({ id, kinds }) => id !== 'paper' && kinds.includes('swap'));
  if (others.length === 0) return 'Buy $100 of ETH';
  return model === 'offline' ? undefined : 'Buy $100 of ETH on the paper account';
}
