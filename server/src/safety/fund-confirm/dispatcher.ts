import { Injectable } from '@nestjs/common';
import { Accounts, whyOutOfBounds } from '../../connectors/venues/index.js';
import { Senders, type SignedLeg } from '../../connectors/venues/sending.js';
import { SYSTEM_ACTOR } from '../../platform/auth/index.js';
import { Clock, MINUTE_MS, SECOND_MS } from '../../platform/clock/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { messageOf, PurserError } from '../../platform/errors/index.js';
import { Clearance } from './clearance.js';
import { FundMoveLegRow, type FundMoveRow } from './fund-move.entity.js';
import { Ledger } from './ledger.js';
import { PositionChecks } from './position-checks.js';
import { toPreview } from './preview.js';
import { Proposals } from './proposals.js';
import { Reconciler } from './reconciler.js';
import { IN_FLIGHT } from './transitions.js';
import type { Evidence } from './verdict.js';

interface Claim {
  move: FundMoveRow;
  leg: FundMoveLegRow;
}

const BUSY_PAUSE_MS = 500;
/** How long after its confirmation a move may wait for a rate-limited source to give the fresh quote. */
const RATE_LIMIT_PATIENCE_MS = 3 * MINUTE_MS;

/** Sends the legs of confirmed moves. This file holds the only call to a venue's `submit`. */
@Injectable()
export class Dispatcher {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly ledger: Ledger,
    private readonly clearance: Clearance,
    private readonly positionChecks: PositionChecks,
    private readonly proposals: Proposals,
    private readonly reconciler: Reconciler,
    private readonly accounts: Accounts,
    private readonly senders: Senders,
  ) {}

  async send(move: FundMoveRow, position: number): Promise<void> {
    const claim = await this.prepare(move, position).catch((error: unknown) => this.holdBack(move, error));
    if (!claim) return;

    const { client_id: clientId, payload, expires_at: expiresAt } = claim.leg;
    const evidence = await this.senders
      .of(move.account)
      .submit({ clientId, payload, expiresAt })
      .catch((error: unknown): Evidence => ({ status: 'no_answer', reason: messageOf(error) }));
    await this.reconciler.weigh(claim.move, claim.leg, evidence, this.clock.now());
  }

  /** Everything before the send. It gives a claim only once `submitting` and the signed bytes are on disk. */
  private async prepare(move: FundMoveRow, position: number): Promise<Claim | undefined> {
    if (!(await this.db.write((tx) => this.recheck(tx, move)))) return undefined;
    if (position === 0 && !((await this.stillWanted(move)) && (await this.stillWithinBounds(move))))
      return undefined;

    const order = { intent: move.intent, bounds: move.preview.bounds, position };
    const signed = await this.senders.of(move.account).sign({ ...order, clientId: `${move.id}-${position}` });
    // Quoting and signing took time, in which somebody may have frozen or cancelled.
    return this.db.write(async (tx) =>
      (await this.recheck(tx, move)) ? this.claim(tx, move, position, signed) : undefined,
    );
  }

  /** Whether to go on now. Throws if the move must never be sent. */
  private async recheck(tx: Transaction, { id, status }: FundMoveRow): Promise<boolean> {
    const move = await this.ledger.get(id);
    if (move.status !== status) return false;
    if (move.abandoned) throw new PurserError('conflict', 'run_ended', 'Its run has ended.');
    if (this.clock.now() >= move.expires_at) {
      throw new PurserError('conflict', 'fund_move_expired', 'The preview expired before it could be sent.');
    }
    await this.clearance.assertClear(move);

    if (move.test) {
      await this.ledger.change(tx, move, {
        status: 'simulated',
        reason: 'This is a test run: nothing was sent.',
      });
      return false;
    }
    const busy = await this.ledger.findBeside(move, IN_FLIGHT);
    if (busy) await this.ledger.lookAgain(tx, move, this.clock.now() + BUSY_PAUSE_MS);
    return !busy;
  }

  /** The holdings may have changed while the move waited for a person. */
  private async stillWanted(move: FundMoveRow): Promise<boolean> {
    const reason = move.position_check ? await this.positionChecks.whyUnfit(move.position_check) : undefined;
    if (reason === undefined) return true;
    await this.db.write((tx) => this.ledger.change(tx, move, { status: 'cancelled', reason }));
    return false;
  }

  /** If the market has left the agreed bounds, a new preview takes the move's place. */
  private async stillWithinBounds(move: FundMoveRow): Promise<boolean> {
    const { intent } = move;
    const account = this.accounts.get(move.account);
    const quote = await account.quote(intent, { fresh: true });
    const reason = whyOutOfBounds(intent, quote, move.preview.bounds);
    if (reason === undefined) return true;
    const draft = { intent, preview: toPreview(account, intent, quote) };
    await this.db.write((tx) => this.proposals.supersede(tx, move, draft, { actor: SYSTEM_ACTOR, reason }));
    return false;
  }

  private async claim(
    tx: Transaction,
    before: FundMoveRow,
    position: number,
    { clientId, payload, expiresAt }: SignedLeg,
  ): Promise<Claim | undefined> {
    const move = await this.ledger.change(tx, before, { status: 'submitting' });
    if (!move) return undefined;
    const leg: FundMoveLegRow = {
      move_id: move.id,
      position,
      client_id: clientId,
      payload,
      expires_at: expiresAt,
      receipt: null,
      signed_at: this.clock.now(),
    };
    await tx.insert(FundMoveLegRow, leg);
    return { move, leg };
  }

  /** The leg was not sent. After an unexpected error the job is tried again, until the move expires. */
  private async holdBack(move: FundMoveRow, error: unknown): Promise<undefined> {
    if (!(error instanceof PurserError)) throw error;
    const retryAt = this.clock.now() + (error.extras.retryAfterSeconds ?? Infinity) * SECOND_MS;
    if (retryAt <= move.updated_at + RATE_LIMIT_PATIENCE_MS) {
      await this.db.write((tx) => this.ledger.lookAgain(tx, move, retryAt));
      return undefined;
    }
    const unsent = move.status === 'confirmed' ? 'Nothing was sent.' : 'The remaining legs were not sent.';
    const reason = `${error.message} ${unsent}`;
    await this.db.write((tx) => this.ledger.change(tx, move, { status: 'failed', reason }));
    return undefined;
  }
}
