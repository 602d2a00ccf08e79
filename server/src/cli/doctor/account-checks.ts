import type { Portfolio, Status } from '@purser/shared-types';
import type { Api } from '../connection/api.js';
import { failure, type Finding, ok } from './finding.js';

/** Reading a wallet's balances tries its node, the chain's id and each listed token. */
export async function checkLiveAccounts(api: Api, check: string): Promise<Finding[]> {
  if ((await api.get<Status>('/v1/status')).mode !== 'live') return [];
  const { accounts } = await api.get<Portfolio>('/v1/portfolio');
  return accounts
    .filter(({ live }) => live)
    .map(({ id, error }) =>
      error === null
        ? ok(check, `${id} can be read`)
        : failure(check, `${id}: ${error}`, 'Check its settings, then restart.'),
    );
}
