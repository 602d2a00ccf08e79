import { type Clock, SECOND_MS, toTimestamp } from '../../../platform/clock/index.js';
import { PurserError } from '../../../platform/errors/index.js';
import type { LegLookup, LegOrder, LegOutcome, Sender, SentLeg, SignedLeg } from '../sending.js';
import { type Api, failure } from './api.js';
import { isIsolatedAt } from './funds.js';
import { actionOf, envelopeOf, legOf } from './legs.js';
import { OrderTracker, SEARCH_MARGIN_MS } from './order-tracker.js';
import { accountPlan } from './plan.js';
import { exchangeReply } from './replies.js';
import type { Signer } from './signer.js';
import { UserInfo } from './user-info.js';
import { findWithdrawal, withdrawn } from './withdrawal.js';

const LIFETIME_MS = 20 * SECOND_MS;
/** Hyperliquid judges the expiry by its own clock, which may be behind ours. */
const SKEW_MARGIN_MS = 40 * SECOND_MS;

export class HyperliquidSender implements Sender {
  constructor(
    private readonly api: Api,
    private readonly signer: Signer,
    private readonly clock: Clock,
  ) {}

  async sign(order: LegOrder): Promise<SignedLeg> {
    if (accountPlan.parse(order.plan).user !== (await this.signer.user())) {
      const message = 'The Hyperliquid account in the settings has changed since this move was previewed.';
      throw new PurserError('conflict', 'wallet_changed', message);
    }
    const { clientId } = order;
    const leg = legOf(order);
    if (leg.kind === 'withdrawal') {
      const payload = await this.signer.signWithdrawal(leg.intent.to, leg.intent.quantity);
      return { clientId, payload, expiresAt: null, reference: String(envelopeOf(payload).nonce) };
    }
    const expiresAfter = this.clock.now() + LIFETIME_MS;
    return {
      clientId,
      payload: await this.signer.signAction(actionOf(leg), expiresAfter),
      expiresAt: expiresAfter + SKEW_MARGIN_MS,
      reference: leg.kind === 'order' ? leg.cloid : clientId,
    };
  }

  async submit(sent: SentLeg): Promise<LegOutcome> {
    const leg = legOf(sent);
    const { status, response } = await this.api.exchange(sent.payload, exchangeReply);
    if (status === 'err') {
      // If a proxy on the way repeated the request, this answers the copy, and the first one went through.
      // Its wording for that is not documented, so no complaint about the nonce is taken for a refusal.
      if (/nonce/i.test(response)) throw failure(`may have had this request before (${response})`);
      return refused(response);
    }
    if (leg.kind === 'withdrawal')
      return withdrawn(leg.intent, {
        reference: String(envelopeOf(sent.payload).nonce),
        at: this.clock.now(),
      });
    if (leg.kind === 'leverage') return this.leverageSet(sent);

    if (response.type !== 'order') throw failure('did not say what became of the order');
    const [result] = response.data.statuses;
    if ('error' in result) return refused(result.error);
    return new OrderTracker(this.userOf(sent), this.clock).settle(leg, sent, result.filled);
  }

  async lookUp(sent: SentLeg): Promise<LegLookup> {
    const leg = legOf(sent);
    const user = this.userOf(sent);
    switch (leg.kind) {
      case 'order':
        return new OrderTracker(user, this.clock).lookUp(leg, sent);
      case 'leverage': {
        const isSet = isIsolatedAt(await user.leverage(leg.intent.asset), leg.plan.leverage);
        return isSet ? this.leverageSet(sent) : { status: 'not_found' };
      }
      case 'withdrawal': {
        const ledger = await user.ledger(sent.signedAt - SEARCH_MARGIN_MS);
        const entry = findWithdrawal(ledger, envelopeOf(sent.payload).nonce);
        if (!entry) return { status: 'not_found' };
        return withdrawn(leg.intent, { reference: entry.hash, at: entry.time, fee: entry.delta.fee });
      }
    }
  }

  /** The account of the preview. Any other would say "not found" of an order that filled. */
  private userOf({ plan }: SentLeg): UserInfo {
    const { user } = accountPlan.parse(plan);
    return new UserInfo(this.api, { user: () => Promise.resolve(user) }, this.clock);
  }

  private leverageSet({ clientId }: SentLeg): LegOutcome {
    const nothing = { paid: null, received: null, position: null, price: null, fees: [] };
    return {
      status: 'settled',
      receipt: { reference: clientId, ...nothing, settled_at: toTimestamp(this.clock.now()) },
    };
  }
}

function refused(why: string): LegOutcome {
  // This is how Hyperliquid words a signature by a key that it does not know.
  const advice = why.includes('does not exist')
    ? ' Check HYPERLIQUID_NETWORK, that the account has had a deposit, and that an API wallet has not expired.'
    : '';
  return { status: 'failed', reason: `Hyperliquid refused it: ${why}${advice}` };
}
