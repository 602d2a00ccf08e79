import { Injectable } from '@nestjs/common';
import { sumByAsset } from '../../connectors/venues/index.js';
import { Senders } from '../../connectors/venues/sending.js';
import { Clock, MINUTE_MS, SECOND_MS } from '../../platform/clock/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { messageOf } from '../../platform/errors/index.js';
import { Logger } from '../../platform/logging/index.js';
import { Clearance } from './clearance.js';
import { FundMoveLegRow, type FundMoveRow, toSentLeg } from './fund-move.entity.js';
import { Ledger } from './ledger.js';
import { IN_FLIGHT, isFinal } from './transitions.js';
import { type Evidence, noteOf, verdict } from './verdict.js';

const MIN_PAUSE_MS = SECOND_MS;
const MAX_PAUSE_MS = 5 * MINUTE_MS;

/** Finds out what became of a leg that was sent. It never signs, and never submits. */
@Injectable()
export class Reconciler {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly ledger: Ledger,
    private readonly clearance: Clearance,
    private readonly senders: Senders,
    private readonly logger: Logger,
  ) {}

  async reconcile(move: FundMoveRow, leg: FundMoveLegRow): Promise<void> {
    const askedAt = this.clock.now();
    const evidence: Evidence =
      move.status === 'submitting'
        ? { status: 'no_answer', reason: 'Purser stopped while sending it.' }
        : await this.lookUp(move, leg);
    if (evidence.status === 'not_found' && !verdict(move, leg, evidence, askedAt))
      await this.rebroadcast(move, leg);
    await this.weigh(move, leg, evidence, askedAt);
  }

  /** Records what the evidence means, and when to look again. */
  weigh(move: FundMoveRow, leg: FundMoveLegRow, evidence: Evidence, askedAt: number): Promise<void> {
    return this.db.write(async (tx) => {
      const change = verdict(move, leg, await this.withEarlierFees(move, evidence), askedAt);
      // A close may have gone out while this move was in doubt, and an account has one move in flight.
      const blocked = change?.status === 'submitted' && (await this.ledger.findBeside(move, IN_FLIGHT));
      const current =
        change && !blocked
          ? await this.ledger.change(tx, move, change)
          : await this.passOn(tx, move, noteOf(evidence));
      if (!current) return;
      const key = { move_id: move.id, position: leg.position };
      const legSettled = evidence.status === 'settled' && !blocked;
      if (legSettled) await tx.update(FundMoveLegRow, key, { receipt: evidence.receipt });
      if ('seen' in evidence && evidence.seen !== undefined)
        await tx.update(FundMoveLegRow, key, { seen: evidence.seen });
      if (isFinal(current.status)) return;
      const atOnce = legSettled || (move.status === 'submitting' && current.status === 'unknown');
      await this.ledger.lookAgain(tx, move, this.clock.now() + (atOnce ? 0 : this.pauseMs(leg)));
    });
  }

  private async passOn(
    tx: Transaction,
    move: FundMoveRow,
    note: string | undefined,
  ): Promise<FundMoveRow | undefined> {
    return note === undefined || note === move.reason
      ? move
      : this.ledger.amend(tx, move, 'progressed', { reason: note });
  }

  /** A move's receipt is its last leg's, with what the legs before it cost. */
  private async withEarlierFees({ id }: FundMoveRow, evidence: Evidence): Promise<Evidence> {
    if (evidence.status !== 'settled') return evidence;
    const legs = await this.db.read.find(FundMoveLegRow, {
      where: { move_id: id },
      order: { position: 'ASC' },
    });
    const fees = sumByAsset([
      ...legs.flatMap(({ receipt }) => receipt?.fees ?? []),
      ...evidence.receipt.fees,
    ]);
    return { ...evidence, receipt: { ...evidence.receipt, fees } };
  }

  /** The same bytes, which a chain takes at most once. They may never have left, so whatever would stop a send stops this. */
  private async rebroadcast(
    { id, account }: FundMoveRow,
    { payload, cancellations }: FundMoveLegRow,
  ): Promise<void> {
    const { chain } = this.senders.of(account);
    if (!chain || cancellations.length > 0) return;
    try {
      const move = await this.ledger.get(id);
      if (move.status !== 'unknown' || move.abandoned || this.clock.now() >= move.expires_at) return;
      await this.clearance.assertClear(move);
      await this.clearance.assertConfirmed(move);
      await chain.broadcast(payload);
    } catch (err) {
      this.logger.warn('Did not broadcast a fund move again', { fund_move_id: id, err });
    }
  }

  private async lookUp(move: FundMoveRow, leg: FundMoveLegRow): Promise<Evidence> {
    try {
      return await this.senders.of(move.account).lookUp(toSentLeg(move, leg));
    } catch (err) {
      this.logger.warn('Could not look a fund move up', { fund_move_id: move.id, err });
      return { status: 'no_answer', reason: messageOf(err) };
    }
  }

  /** A tenth of the leg's age: often at first, and seldom once it has long been stuck. */
  private pauseMs({ signed_at }: FundMoveLegRow): number {
    return Math.min(Math.max(Math.round((this.clock.now() - signed_at) / 10), MIN_PAUSE_MS), MAX_PAUSE_MS);
  }
}
