import type { Status } from '@purser/shared-types';

/** An example order, worded so that it can only lead to a trade on paper. Nothing until the accounts are known. */
export function onPaper(order: string, status: Status | undefined): string | undefined {
  if (!status) return undefined;
  const hasOthers = status.accounts.some(({ id, kinds }) => id !== 'paper' && kinds.includes('swap'));
  return hasOthers ? `${order}, on the paper account` : order;
}
