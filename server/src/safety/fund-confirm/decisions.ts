import { Injectable } from '@nestjs/common';
import { type FundMove, type FundMoveStatus, personOf, type ReviewInput } from '@purser/shared-types';
import { IsNull } from 'typeorm';
import { Senders } from '../../connectors/venues/sending.js';
import { type Caller, requireRole } from '../../platform/auth/index.js';
import { Clock, toTimestamp } from '../../platform/clock/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { Audit } from '../audit/index.js';
import { isMet } from '../policy/index.js';
import { Clearance } from './clearance.js';
import { FundMoveLegRow, type FundMoveRow, toFundMove, toSentLeg } from './fund-move.entity.js';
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
    private readonly senders: Senders,
    private readonly audit: Audit,
  ) {}

  /** The last confirmation that a move needs reserves its value, in the write that checks the caps. */
  confirm(id: string, caller: Caller, reason?: string): Promise<FundMove> {
    const { actor } = caller;
    return this.decide(id, caller, 'pending', async (tx, move) => {
      await this.clearance.assertClear(move);
      const quorum = await this.clearance.quorumOf(move);
      if (personOf(actor) === quorum.barred_person) {
        throw new PurserError(
          'forbidden',
          'starter_barred',
          'You started this run, so somebody else must confirm a move of this size.',
        );
      }
      const again = move.confirmations.some(({ by }) => personOf(by) === personOf(actor));
      const confirmations = again
        ? move.confirmations
        : [...move.confirmations, { by: actor, at: toTimestamp(this.clock.now()) }];
      if (!isMet(quorum, confirmations)) {
        if (!again)
          return this.ledger.amend(tx, move, 'confirmed_in_part', { actor, confirmations, ...quorum });
        const message = `You have confirmed this move already. It needs ${quorum.confirmations_required} different people.`;
        throw new PurserError('conflict', 'already_confirmed', message, { currentStatus: move.status });
      }
      const confirmed = await this.ledger.change(tx, move, {
        status: 'confirmed',
        actor,
        reason,
        confirmations,
        ...quorum,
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
    const draft = await this.proposals.draft(old, { fresh: true });
    return this.decide(id, caller, 'pending', async (tx, move) => {
      const cause = { actor: caller.actor, reason: 'A fresh quote was asked for.' };
      const newId = await this.proposals.supersede(tx, move, draft, cause);
      return newId === undefined ? undefined : this.ledger.get(newId);
    });
  }

  async review(id: string, caller: Caller, { outcome, note }: ReviewInput): Promise<FundMove> {
    if (outcome === 'failed') await this.audited(id, caller, () => this.refuseWhileMinable(id));
    return this.decide(id, caller, 'needs_review', async (tx, move) => {
      await tx.update(FundMoveLegRow, { move_id: id, receipt: IsNull() }, { nonce_scope: null, nonce: null });
      return this.ledger.change(tx, move, { status: outcome, actor: caller.actor, reason: note });
    });
  }

  /** Otherwise the trade could be made again, and the first transaction still be mined. */
  private async refuseWhileMinable(id: string): Promise<void> {
    const move = await this.ledger.get(id);
    const leg = move.status === 'needs_review' ? await this.ledger.openLeg(move) : null;
    if (!leg || !(await this.senders.find(move.account)?.chain?.isOpen(toSentLeg(move, leg)))) return;
    const message =
      'Its transaction can still be mined, or just has been. Cancel it, or wait: the chain will decide.';
    throw new PurserError('conflict', 'fund_move_still_open', message, { currentStatus: move.status });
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
