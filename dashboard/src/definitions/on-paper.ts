import type { Status } from '@purser/shared-types';

/**
 * An example order, worded so that it can only lead to a trade on paper. Nothing if it cannot be: the offline
 * model cannot be told which account to use.
 */
export function onPaper(order: string, status: Status | undefined): string | undefined {
  if (!status) return undefined;
  if (!status.accounts.some(({ id, kinds }) => id !== 'paper' && kinds.includes('swap'))) return order;
  return status.model === 'offline' ? undefined : `${order}, on the paper account`;
}
