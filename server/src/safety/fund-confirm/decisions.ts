import { Injectable } from '@nestjs/common';
import type { FundMove, FundMoveStatus, ReviewInput } from '@purser/shared-types';
import { type Caller, requireRole } from '../../platform/auth/index.js';
import { Clock, toTimestamp } from '../../platform/clock/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { Audit } from '../audit/index.js';
import { Clearance } from './clearance.js';
import { type FundMoveRow, toFundMove } from './fund-move.entity.js';
import { Ledger } from './ledger.js';
import { Proposals } from './proposals.js';

/** What a person can do about a move. The import rules keep this file from every tool. */
@Injectable()
export class Decisions {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly ledger: Ledger,
    private readonly clearance: Clearance,
    private readonly proposals: Proposals,
    private readonly audit: Audit,
  ) {}

  confirm(id: string, caller: Caller, reason?: string): Promise<FundMove> {
    return this.decide(id, caller, 'pending', async (tx, move) => {
      await this.clearance.assertClear(move);
      const confirmations = [{ by: caller.actor, at: toTimestamp(this.clock.now()) }];
      const confirmed = await this.ledger.change(tx, move, {
        status: 'confirmed',
        actor: caller.actor,
        reason,
        confirmations,
      });
      if (confirmed) await this.ledger.lookAgain(tx, confirmed);
      return confirmed;
    });
  }

  reject(id: string, caller: Caller, reason?: string): Promise<FundMove> {
    return this.decide(id, caller, 'pending', (tx, move) =>
      this.ledger.change(tx, move, { status: 'rejected', actor: caller.actor, reason }),
    );
  }

  /** Gives the new move. */
  async requote(id: string, caller: Caller): Promise<FundMove> {
    const old = await this.audited(id, caller, () => this.load(id, caller));
    if (old.status !== 'pending') throw alreadyDecided(old, 'pending');
    const draft = await this.proposals.draft(
      { id, account: old.account, intent: old.intent },
      { fresh: true },
    );
    return this.decide(id, caller, 'pending', async (tx, move) => {
      const cause = { actor: caller.actor, reason: 'A fresh quote was asked for.' };
      const newId = await this.proposals.supersede(tx, move, draft, cause);
      return newId === undefined ? undefined : this.ledger.get(newId);
    });
  }

  review(id: string, caller: Caller, { outcome, note }: ReviewInput): Promise<FundMove> {
    return this.decide(id, caller, 'needs_review', (tx, move) =>
      this.ledger.change(tx, move, { status: outcome, actor: caller.actor, reason: note }),
    );
  }

  /** The conflict is thrown after the write, so that an expiry found on the way is kept. */
  private async decide(
    id: string,
    caller: Caller,
    needed: FundMoveStatus,
    decision: (tx: Transaction, move: FundMoveRow) => Promise<FundMoveRow | undefined>,
  ): Promise<FundMove> {
    return this.audited(id, caller, async () => {
      const decided = await this.db.write(async (tx) => {
        const move = await this.load(id, caller);
        if (await this.ledger.expireIfDue(tx, move)) return undefined;
        return move.status === needed ? decision(tx, move) : undefined;
      });
      if (!decided) throw alreadyDecided(await this.ledger.get(id), needed);
      return toFundMove(decided);
    });
  }

  /** A decision that was refused changes nothing, and is still worth knowing of. */
  private async audited<Result>(
    id: string,
    { actor }: Caller,
    attempt: () => Promise<Result>,
  ): Promise<Result> {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof PurserError) || error.kind === 'not_found') throw error;
      const { run_id: runId } = await this.ledger.get(id);
      const details = { code: error.code, reason: error.message };
      await this.db.write((tx) =>
        this.audit.record(tx, { action: 'fund_move.decision_denied', actor, runId, subject: id, details }),
      );
      throw error;
    }
  }

  private async load(id: string, caller: Caller): Promise<FundMoveRow> {
    const move = await this.ledger.get(id);
    requireRole(caller, move.test ? 'runner' : 'approver', 'decide this move');
    return move;
  }
}

function alreadyDecided({ status, superseded_by }: FundMoveRow, needed: FundMoveStatus): PurserError {
  const instead = superseded_by === null ? '' : ` Look at ${superseded_by}, which took its place.`;
  const message = `Nothing was changed: this move's status is "${status}", not "${needed}".${instead}`;
  const code = needed === 'pending' ? 'fund_move_not_pending' : 'fund_move_not_in_review';
  return new PurserError('conflict', code, message, { currentStatus: status });
}
