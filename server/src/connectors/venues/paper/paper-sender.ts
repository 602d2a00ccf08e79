import { Injectable } from '@nestjs/common';
import { Clock, SECOND_MS, toTimestamp } from '../../../platform/clock/index.js';
import { Database, type Transaction } from '../../../platform/database/index.js';
import { PurserError } from '../../../platform/errors/index.js';
import { whyOutOfBounds } from '../bounds.js';
import type { LegLookup, LegOrder, LegOutcome, Sender, SignedLeg } from '../sending.js';
import { PaperAccount, type PricedIntent } from './paper-account.js';
import { PaperBook } from './paper-book.js';
import { PaperOrderRow } from './paper.entities.js';

const ORDER_LIFETIME_MS = 30 * SECOND_MS;

/** Behaves as a good exchange does: an order has a client id, an expiry and a limit, and fills whole or not at all. */
@Injectable()
export class PaperSender implements Sender {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly account: PaperAccount,
    private readonly book: PaperBook,
  ) {}

  sign(order: LegOrder): Promise<SignedLeg> {
    const expiresAt = this.clock.now() + ORDER_LIFETIME_MS;
    return Promise.resolve({ clientId: order.clientId, payload: JSON.stringify(order), expiresAt });
  }

  async submit(leg: SignedLeg): Promise<LegOutcome> {
    const order = JSON.parse(leg.payload) as LegOrder;
    try {
      const priced = await this.account.price(order.intent);
      return await this.db.write((tx) => this.execute(tx, leg, order, priced));
    } catch (error) {
      if (!(error instanceof PurserError)) throw error;
      return this.db.write((tx) => this.keep(tx, leg, { status: 'failed', reason: error.message }));
    }
  }

  async lookUp({ clientId }: SignedLeg): Promise<LegLookup> {
    const order = await this.db.read.findOneBy(PaperOrderRow, { client_id: clientId });
    return order?.outcome ?? { status: 'not_found' };
  }

  private async execute(
    tx: Transaction,
    leg: SignedLeg,
    { intent, bounds }: LegOrder,
    priced: PricedIntent,
  ): Promise<LegOutcome> {
    const now = this.clock.now();
    const fill = priced(await this.book.positions());
    const reason =
      now >= (leg.expiresAt ?? 0) ? 'The order had expired.' : whyOutOfBounds(intent, fill.quote, bounds);
    if (reason !== undefined) return this.keep(tx, leg, { status: 'failed', reason });

    await this.book.apply(tx, fill);
    const { pay: paid, receive: received, position, fillPrice: price, fees } = fill.quote;
    const settled_at = toTimestamp(now);
    const receipt = { reference: leg.clientId, paid, received, position, price, fees, settled_at };
    return this.keep(tx, leg, { status: 'settled', receipt });
  }

  /** The client id is the primary key, so an order that came twice would roll its second fill back. */
  private async keep(tx: Transaction, { clientId }: SignedLeg, outcome: LegOutcome): Promise<LegOutcome> {
    await tx.insert(PaperOrderRow, { client_id: clientId, outcome, created_at: this.clock.now() });
    return outcome;
  }
}
