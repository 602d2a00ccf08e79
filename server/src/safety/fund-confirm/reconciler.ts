import { Injectable } from '@nestjs/common';
import { Senders } from '../../connectors/venues/sending.js';
import { Clock, MINUTE_MS, SECOND_MS } from '../../platform/clock/index.js';
import { Database } from '../../platform/database/index.js';
import { messageOf } from '../../platform/errors/index.js';
import { Logger } from '../../platform/logging/index.js';
import { FundMoveLegRow, type FundMoveRow } from './fund-move.entity.js';
import { Ledger } from './ledger.js';
import { IN_FLIGHT, isFinal } from './transitions.js';
import { type Evidence, verdict } from './verdict.js';

const MIN_PAUSE_MS = SECOND_MS;
const MAX_PAUSE_MS = 5 * MINUTE_MS;

/** Finds out what became of a leg that was sent. It has no way to sign or to submit. */
@Injectable()
export class Reconciler {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly ledger: Ledger,
    private readonly senders: Senders,
    private readonly logger: Logger,
  ) {}

  async reconcile(move: FundMoveRow, leg: FundMoveLegRow): Promise<void> {
    const askedAt = this.clock.now();
    const evidence: Evidence =
      move.status === 'submitting'
        ? { status: 'no_answer', reason: 'Purser stopped while sending it.' }
        : await this.lookUp(move, leg);
    await this.weigh(move, leg, evidence, askedAt);
  }

  /** Records what the evidence means, and when to look again. */
  weigh(move: FundMoveRow, leg: FundMoveLegRow, evidence: Evidence, askedAt: number): Promise<void> {
    return this.db.write(async (tx) => {
      const change = verdict(move, leg, evidence, askedAt);
      // A close may have gone out while this move was in doubt, and an account has one move in flight.
      const blocked = change?.status === 'submitted' && (await this.ledger.findBeside(move, IN_FLIGHT));
      const current = change && !blocked ? await this.ledger.change(tx, move, change) : move;
      const legSettled = evidence.status === 'settled' && !blocked;
      if (legSettled) {
        await tx.update(
          FundMoveLegRow,
          { move_id: move.id, position: leg.position },
          { receipt: evidence.receipt },
        );
      }
      if (!current || isFinal(current.status)) return;
      const atOnce = legSettled || (move.status === 'submitting' && current.status === 'unknown');
      await this.ledger.lookAgain(tx, move, this.clock.now() + (atOnce ? 0 : this.pauseMs(leg)));
    });
  }

  private async lookUp({ id, account }: FundMoveRow, leg: FundMoveLegRow): Promise<Evidence> {
    try {
      const signed = { clientId: leg.client_id, payload: leg.payload, expiresAt: leg.expires_at };
      return await this.senders.of(account).lookUp(signed);
    } catch (err) {
      this.logger.warn('Could not look a fund move up', { fund_move_id: id, err });
      return { status: 'no_answer', reason: messageOf(err) };
    }
  }

  /** A tenth of the leg's age: often at first, and seldom once it has long been stuck. */
  private pauseMs({ signed_at }: FundMoveLegRow): number {
    return Math.min(Math.max(Math.round((this.clock.now() - signed_at) / 10), MIN_PAUSE_MS), MAX_PAUSE_MS);
  }
}
