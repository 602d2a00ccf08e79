import type { FundMoveKind } from '@purser/shared-types';
import type { Settings } from '../../platform/config/index.js';
import { PurserError } from '../../platform/errors/index.js';
import type { Account } from './account.js';

export class Accounts {
  /** Refuses the settings that are safe only while no real money is at stake. */
  constructor(
    readonly all: readonly Account[],
    settings: Settings,
  ) {
    const twin = all.find(({ id }, at) => all.findIndex((other) => other.id === id) !== at);
    if (twin) {
      const message = `Two accounts would have the id "${twin.id}". Rename the chain, or the label in EVM_WATCH_ADDRESSES.`;
      throw new PurserError('invalid', 'invalid', message);
    }
    const live = all.find((account) => account.live);
    const unsafe = settings.skipFundConfirm
      ? 'PURSER_SKIP_FUND_CONFIRM'
      : settings.marketData.source === 'simulated' && 'PURSER_MARKET_DATA=simulated';
    if (live && unsafe) {
      throw new PurserError('invalid', 'invalid', `${unsafe}: Refused beside the live account "${live.id}".`);
    }
  }

  get(id: string): Account {
    const account = this.all.find((candidate) => candidate.id === id.toLowerCase());
    if (account) return account;
    const message = `There is no account "${id}". The accounts are: ${idsOf(this.all)}.`;
    throw new PurserError('not_found', 'account_not_found', message);
  }

  /** The account may go unnamed only while just one can do the job. */
  choose(kind: FundMoveKind, id: string | undefined): Account {
    const candidates = id === undefined ? this.all : [this.get(id)];
    const able = candidates.filter((account) => account.kinds.includes(kind));
    if (able.length > 1) {
      throw new PurserError('invalid', 'account_required', `Say which account to use: ${idsOf(able)}.`);
    }
    if (able[0]) return able[0];
    const message = `A move of the kind "${kind}" cannot be made on: ${idsOf(candidates)}.`;
    throw new PurserError('invalid', 'account_unable', message);
  }
}

function idsOf(accounts: readonly Account[]): string {
  return accounts.map(({ id }) => id).join(', ');
}
