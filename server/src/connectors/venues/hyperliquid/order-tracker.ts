import { z } from 'zod';
import { type Clock, MINUTE_MS } from '../../../platform/clock/index.js';
import { PurserError } from '../../../platform/errors/index.js';
import { decimalSchema } from '../../../platform/money/index.js';
import type { LegLookup, LegOutcome, SentLeg } from '../sending.js';
import { failure } from './api.js';
import { envelopeOf, type PerpsLeg } from './legs.js';
import { filled, quantityOf } from './order-receipt.js';
import type { Fill } from './replies.js';
import type { UserInfo } from './user-info.js';

/** How far Hyperliquid's clock may be from ours without a record being missed. */
export const SEARCH_MARGIN_MS = 10 * MINUTE_MS;
/** How long the list of fills may lag before a person is asked. */
const FILLS_PATIENCE_MS = 2 * MINUTE_MS;

/** Hyperliquid's word that an order traded. It is kept with the leg, so that no later "not found" can undo it. */
const trade = z.object({ oid: z.int(), totalSz: decimalSchema });
type Trade = z.output<typeof trade>;

/** Finds out what an order came to. It only reads. */
export class OrderTracker {
  constructor(
    private readonly user: UserInfo,
    private readonly clock: Clock,
  ) {}

  /** Settles a trade from its fills. While some cannot be had, the leg is `submitted`. */
  async settle(leg: PerpsLeg, sent: SentLeg, traded: Trade): Promise<LegOutcome> {
    const listed = await this.fillsAround(sent).catch((error: unknown) => {
      if (!(error instanceof PurserError)) throw error;
      return [];
    });
    const fills = listed.filter(({ oid }) => oid === traded.oid);
    if (fills.length > 0 && quantityOf(fills).gte(traded.totalSz)) return filled(leg, traded.oid, fills);
    const note = `Hyperliquid has order ${traded.oid} as traded, and has not listed all of its fills.`;
    return { status: 'submitted', note, seen: JSON.stringify(traded) };
  }

  async lookUp(leg: PerpsLeg, sent: SentLeg): Promise<LegLookup> {
    if (sent.seen !== null) {
      const outcome = await this.settle(leg, sent, trade.parse(JSON.parse(sent.seen)));
      const overdue = outcome.status === 'submitted' && this.clock.now() > sent.signedAt + FILLS_PATIENCE_MS;
      return overdue ? { status: 'cannot_look_up' } : outcome;
    }

    const reply = await this.user.order(leg.cloid);
    if (reply.status === 'unknownOid') return this.lookFurther(leg, sent);
    const { status, order } = reply.order;
    if (status === 'open') return { status: 'submitted' };
    const totalSz = order.origSz.minus(order.sz);
    if (status === 'filled' || (totalSz.gt(0) && !/rejected$/i.test(status)))
      return this.settle(leg, sent, { oid: order.oid, totalSz });
    // A wrong "failed" would invite the same trade again, so the fills have the last word.
    const fills = (await this.fillsAround(sent)).filter(({ oid }) => oid === order.oid);
    if (fills.length > 0) return filled(leg, order.oid, fills);
    return { status: 'failed', reason: `Hyperliquid filled none of the order (${status}).` };
  }

  /**
   * After the expiry, "not found" ends the move. So it is said only once Hyperliquid's own clock has passed the
   * expiry too, and its fills, which it may keep for longer than its orders, show none for this order.
   */
  private async lookFurther(leg: PerpsLeg, sent: SentLeg): Promise<LegLookup> {
    if (this.clock.now() <= (sent.expiresAt ?? Infinity)) return { status: 'not_found' };
    if ((await this.user.perps()).time <= envelopeOf(sent.payload).expiresAfter)
      throw failure("has not reached the order's expiry by its own clock");
    const fills = (await this.fillsAround(sent)).filter(({ cloid }) => cloid === leg.cloid);
    return fills[0] ? filled(leg, fills[0].oid, fills) : { status: 'not_found' };
  }

  private fillsAround({ signedAt }: SentLeg): Promise<Fill[]> {
    return this.user.fills(signedAt - SEARCH_MARGIN_MS, signedAt + SEARCH_MARGIN_MS);
  }
}
