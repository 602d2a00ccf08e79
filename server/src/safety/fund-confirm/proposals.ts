import { Injectable } from '@nestjs/common';
import type { Actor, FundMovePreview } from '@purser/shared-types';
import type { PriceOptions } from '../../connectors/market-data/index.js';
import { Accounts, type Intent } from '../../connectors/venues/index.js';
import { runActor } from '../../platform/auth/index.js';
import { Clock, HOUR_MS, toTimestamp } from '../../platform/clock/index.js';
import { Settings } from '../../platform/config/index.js';
import type { Transaction } from '../../platform/database/index.js';
import { newId } from '../../platform/ids/index.js';
import { type Candidate, Clearance } from './clearance.js';
import type { FundMoveRow } from './fund-move.entity.js';
import { Ledger } from './ledger.js';
import { toPreview } from './preview.js';

/** A move that has been quoted and not yet stored. */
export interface Draft {
  intent: Intent;
  preview: FundMovePreview;
}

export type MoveOrigin = Pick<FundMoveRow, 'run_id' | 'tool' | 'test' | 'unattended' | 'position_check'>;

const ATTENDED_LIFETIME_MS = HOUR_MS;
const UNATTENDED_LIFETIME_MS = 12 * HOUR_MS;
const BYPASS: Actor = { kind: 'system', id: 'skip_fund_confirm', name: 'PURSER_SKIP_FUND_CONFIRM' };

/** Turns what a tool would like into a stored preview. This is all of fund-confirm that a run can reach. */
@Injectable()
export class Proposals {
  constructor(
    private readonly accounts: Accounts,
    private readonly clearance: Clearance,
    private readonly ledger: Ledger,
    private readonly clock: Clock,
    private readonly settings: Settings,
  ) {}

  async draft(move: Candidate, options?: PriceOptions): Promise<Draft> {
    await this.clearance.assertClear(move);
    const account = this.accounts.get(move.account);
    const quote = await account.quote(move.intent, options);
    return { intent: move.intent, preview: toPreview(account, move.intent, quote) };
  }

  async open(tx: Transaction, draft: Draft, origin: MoveOrigin): Promise<string> {
    const move = this.newMove(draft, origin);
    await this.add(tx, move, runActor(origin.run_id));
    return move.id;
  }

  /** Puts a new pending move in the place of `old`. Gives nothing if `old` has moved on meanwhile. */
  async supersede(
    tx: Transaction,
    old: FundMoveRow,
    draft: Draft,
    cause: { actor: Actor; reason: string },
  ): Promise<string | undefined> {
    const move = this.newMove(draft, old);
    const changed = await this.ledger.change(tx, old, {
      status: 'superseded',
      superseded_by: move.id,
      ...cause,
    });
    if (!changed) return undefined;
    await this.add(tx, move, cause.actor);
    return move.id;
  }

  private async add(tx: Transaction, move: FundMoveRow, actor: Actor): Promise<void> {
    await this.ledger.add(tx, move, actor);
    if (!this.settings.skipFundConfirm || move.test || this.accounts.get(move.account).live) {
      await this.ledger.changed.tell(tx, move);
      return;
    }
    const confirmations = [{ by: BYPASS, at: toTimestamp(this.clock.now()) }];
    await this.ledger.change(tx, move, { status: 'confirmed', actor: BYPASS, confirmations });
    await this.ledger.lookAgain(tx, move);
  }

  private newMove(
    { intent, preview }: Draft,
    { run_id, tool, test, unattended, position_check }: MoveOrigin,
  ): FundMoveRow {
    const now = this.clock.now();
    return {
      id: newId('move'),
      run_id,
      tool,
      account: preview.account,
      status: 'pending',
      reason: null,
      test,
      unattended,
      abandoned: false,
      market_data: this.settings.marketData.source,
      intent,
      position_check,
      preview,
      receipt: null,
      confirmations: [],
      superseded_by: null,
      expires_at: now + (unattended ? UNATTENDED_LIFETIME_MS : ATTENDED_LIFETIME_MS),
      created_at: now,
      updated_at: now,
    };
  }
}
