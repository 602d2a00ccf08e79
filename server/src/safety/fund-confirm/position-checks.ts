import { Injectable } from '@nestjs/common';
import type { PositionCheck } from '@purser/shared-types';
import { Accounts, findBalance, findHeld } from '../../connectors/venues/index.js';
import { codeOf } from '../../platform/errors/index.js';
import { Decimal } from '../../platform/money/index.js';

/** A step's position check, with where to look. It is stored with the move. */
export interface HoldingCheck extends PositionCheck {
  /** Null: all accounts that trade such assets, together. */
  account: string | null;
  of: 'balances' | 'positions';
}

@Injectable()
export class PositionChecks {
  constructor(private readonly accounts: Accounts) {}

  /** Why the quantity held does not fit, or nothing. */
  async whyUnfit(check: HoldingCheck): Promise<string | undefined> {
    const { symbol, below, at_least } = check;
    const held = await this.quantityHeld(check);
    const found = `The position check found ${held.toString()} ${symbol}`;
    if (below !== undefined && held.gte(below)) return `${found}, which is not below ${below}.`;
    if (at_least !== undefined && held.lt(at_least)) return `${found}, which is less than ${at_least}.`;
    return undefined;
  }

  private async quantityHeld({ symbol, account, of }: HoldingCheck): Promise<Decimal> {
    // A step may leave its account out only while there is one that can do the job.
    const kind = of === 'positions' ? 'perps_open' : 'swap';
    const all =
      account === null
        ? this.accounts.all.filter(({ kinds }) => kinds.includes(kind))
        : [this.accounts.get(account)];
    let total = new Decimal(0);
    for (const each of all) {
      try {
        const held =
          of === 'balances' ? findBalance(each, symbol) : findHeld(await each.positions(), symbol, each);
        total = total.plus((await held).quantity);
      } catch (error) {
        // A misspelt symbol is still an error: it must not pass as "none held".
        if (codeOf(error) !== 'not_held') throw error;
      }
    }
    return total;
  }
}
