import type { FreezeState, Status } from '@purser/shared-types';
import { fields, time } from '../terminal/layout.js';

export const BYPASS_WARNING =
  'PURSER_SKIP_FUND_CONFIRM is on: paper moves confirm themselves, and nobody is asked.';

export function statusView(status: Status, server: string): string {
  const accounts = status.accounts.map(({ id, live }) => `${id} (${live ? 'real' : 'play'} money)`);
  return `${status.notice}\n\n${fields([
    ['Version', status.version],
    ['Server', server],
    ['Model', status.model],
    ['Market data', status.market_data],
    ['Accounts', accounts.join(', ')],
    ['Fund moves', status.frozen ? 'frozen' : 'allowed'],
    ['Bypass', status.skip_fund_confirm && BYPASS_WARNING],
  ])}`;
}

export function freezeView({ frozen, reason, changed_by, changed_at }: FreezeState): string {
  if (!frozen) return 'Fund moves are allowed.';
  const since = changed_by && changed_at ? ` (by ${changed_by.name}, ${time(changed_at)})` : '';
  return `Fund moves are frozen${since}${reason === null ? '.' : `: ${reason}`}`;
}
