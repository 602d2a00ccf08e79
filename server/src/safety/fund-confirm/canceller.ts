import { Injectable } from '@nestjs/common';
import { type FundMove, isCancellable } from '@purser/shared-types';
import { Senders } from '../../connectors/venues/sending.js';
import type { Caller } from '../../platform/auth/index.js';
import { Clock, toTimestamp } from '../../platform/clock/index.js';
import { Database } from '../../platform/database/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { FundMoveLegRow, type FundMoveRow, toFundMove, toSentLeg } from './fund-move.entity.js';
import { Ledger } from './ledger.js';

/** Ones that the node refused count too, so there is room for many. */
const MAX_CANCELLATIONS = 50;

/**
 * Sends an empty transaction in a stuck one's place. It decides nothing: either may be mined, and the chain says which.
 * It can only stop funds from moving, so a freeze does not stop it.
 */
@Injectable()
export class Canceller {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly ledger: Ledger,
    private readonly senders: Senders,
  ) {}

  async cancel(id: string, { actor }: Caller): Promise<FundMove> {
    const { move, leg } = await this.load(id);
    const { chain } = this.senders.of(move.account);
    if (!chain) throw notCancellable(move);
    const { payload, reference } = await chain.signCancellation(toSentLeg(move, leg));

    await this.db.write(async (tx) => {
      const now = await this.load(id);
      if (now.move.submissions.length !== move.submissions.length) throw notCancellable(now.move);
      const at = toTimestamp(this.clock.now());
      const submissions = [
        ...move.submissions,
        { leg: leg.position, reference, nonce: leg.nonce, cancellation: true, at },
      ];
      await tx.update(
        FundMoveLegRow,
        { move_id: id, position: leg.position },
        { cancellations: [...leg.cancellations, payload] },
      );
      await this.ledger.amend(tx, now.move, 'cancellation_signed', { actor, submissions });
    });
    await chain.broadcast(payload);
    await this.db.write((tx) => this.ledger.lookAgain(tx, move));
    return toFundMove(await this.ledger.get(id));
  }

  private async load(id: string): Promise<{ move: FundMoveRow; leg: FundMoveLegRow }> {
    const move = await this.ledger.get(id);
    const leg = isCancellable(move) ? await this.ledger.openLeg(move) : null;
    if (!leg || leg.cancellations.length >= MAX_CANCELLATIONS) throw notCancellable(move);
    return { move, leg };
  }
}

function notCancellable({ status }: FundMoveRow): PurserError {
  const message = `Nothing was sent: only a transaction that waits on a chain can be cancelled, at most ${MAX_CANCELLATIONS} times. This move's status is "${status}".`;
  return new PurserError('conflict', 'fund_move_not_cancellable', message, { currentStatus: status });
}
