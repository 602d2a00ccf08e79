import { USDC } from '../../src/connectors/market-data/index.js';
import type { Account } from '../../src/connectors/venues/index.js';
import type { Sender, SentLeg } from '../../src/connectors/venues/sending.js';
import { SECOND_MS, toTimestamp } from '../../src/platform/clock/index.js';
import { Decimal } from '../../src/platform/money/index.js';
import type { FakeClock } from '../fake-clock.js';
import type { Crasher } from './crasher.js';
import type { Dice } from './dice.js';

/** An `exchange` expires orders and looks them up. A `chain` has nonces instead of expiry. A `bank` has neither, and no look-up. */
export const VENUE_KINDS = ['exchange', 'chain', 'bank'] as const;

const ETH = { id: 'sim:eth', symbol: 'ETH', name: 'Ether', asset_class: 'crypto', decimals: 8 } as const;
const LIFETIME_MS = 30 * SECOND_MS;
const amount = ({ id, symbol }, quantity) => ({ asset_id: id, symbol, quantity: String(quantity) });

interface Order {
  clientId: string;
  last: boolean;
  usd: string;
  nonce: number;
  expiresAt: number | null;
}

/** A venue that loses requests and replies, is late with both orders and look-ups, and fills a repeated client id again. */
export class HostileVenue {
  dice!: Dice;
  kind: (typeof VENUE_KINDS)[number] = 'exchange';
  calm = false;
  /** No look-up is ever answered, as when a node is gone for good. */
  silent = false;
  price = 2000;
  /** The truth: every order that took effect in this scene. */
  fills: (Order & { receipt: object })[] = [];
  private readonly outcomes = new Map<string, { outcome: object; visibleAt: number }>();
  private onTheWay: { order: Order; at: number }[] = [];
  private readonly spentNonces = new Set<number>();

  constructor(
    private readonly clock: FakeClock,
    private readonly crasher: Crasher,
  ) {}

  begin(dice: Dice) {
    Object.assign(this, {
      dice,
      kind: dice.pick(VENUE_KINDS),
      silent: dice.percent(10),
      calm: false,
      price: 2000,
      fills: [],
    });
    this.outcomes.clear();
  }

  /** Takes in the delayed orders whose time has come. */
  catchUp() {
    const due = this.onTheWay.filter(({ at }) => at <= this.clock.now());
    this.onTheWay = this.onTheWay.filter((each) => !due.includes(each));
    for (const { order, at } of due) this.execute(order, at);
  }

  readonly account: Account = {
    id: 'hostile',
    live: true,
    kinds: ['swap'],
    chain: 'hostile',
    cash: USDC,
    resolve: async () => ETH,
    balances: async () => [],
    positions: async () => [],
    usdPrice: async () => ({
      price: new Decimal(this.price),
      currency: 'USD',
      source: 'hostile',
      asOf: this.clock.now(),
    }),
    quote: async ({ quantity }) => {
      const received = new Decimal(quantity).div(this.price).toDecimalPlaces(8);
      // Every other amount needs an allowance first.
      const legs = Number(quantity) % 20 === 0 ? ['Allow', 'Swap'] : ['Swap'];
      return {
        pay: amount(USDC, quantity),
        receive: amount(ETH, received),
        position: null,
        quote: {
          symbol: 'ETH',
          price: String(this.price),
          currency: 'USD',
          source: 'hostile',
          as_of: toTimestamp(this.clock.now()),
        },
        fillPrice: String(this.price),
        fees: [],
        value_usd: quantity,
        bounds: {
          max_paid: amount(USDC, quantity),
          min_received: amount(ETH, received),
          limit_price: null,
          destination: null,
        },
        legs,
        plan: { legs: legs.length },
      };
    },
  };

  get sender(): Sender {
    const chain = {
      isOpen: async () => false,
      broadcast: async (payload: string) => void this.receive(payload, 'rebroadcast'),
    };
    return {
      sign: async ({ clientId, intent, plan, position }, lastNonce) => {
        const nonce = Math.max(...this.spentNonces, (await lastNonce('hostile')) ?? -1) + 1;
        const expiresAt = this.kind === 'exchange' ? this.clock.now() + LIFETIME_MS : null;
        const order: Order = {
          clientId,
          last: position === plan!.legs - 1,
          usd: intent.quantity,
          nonce,
          expiresAt,
        };
        this.crasher.pass('after signing');
        return {
          clientId,
          payload: JSON.stringify(order),
          expiresAt,
          ...(this.kind === 'chain' && { nonce: { scope: 'hostile', value: nonce } }),
        };
      },
      submit: async ({ payload }) => this.receive(payload, 'send'),
      lookUp: async (leg) => this.lookUp(leg),
      ...(this.kind === 'chain' && { chain }),
    };
  }

  private receive(payload: string, how: string) {
    this.crasher.pass(`before ${how}`);
    const order: Order = JSON.parse(payload);
    const fate = this.calm
      ? 'answered'
      : this.dice.pick(['answered', 'answered', 'queued', 'reply lost', 'late', 'lost']);
    if (fate === 'late' || fate === 'queued')
      this.onTheWay.push({ order, at: this.clock.now() + this.dice.below(45) * SECOND_MS });
    const outcome =
      fate === 'answered' || fate === 'reply lost' ? this.execute(order, this.clock.now()) : undefined;
    this.crasher.pass(`after ${how}`);
    if (fate === 'queued') return { status: 'submitted' };
    if (fate === 'answered' && outcome) return outcome;
    throw new Error('No answer.');
  }

  private execute(order: Order, at: number) {
    if (order.expiresAt !== null && at > order.expiresAt) return undefined;
    if (this.kind === 'chain' && this.spentNonces.has(order.nonce)) return undefined;
    if (this.kind === 'chain') this.spentNonces.add(order.nonce);

    const paid = amount(USDC, new Decimal(order.usd).div(this.dice.percent(20) ? 2 : 1));
    const receipt = {
      reference: order.clientId,
      paid,
      received: null,
      position: null,
      price: null,
      fees: [],
      settled_at: toTimestamp(at),
    };
    const refused = this.dice.percent(10);
    if (!refused) this.fills.push({ ...order, receipt });
    const outcome = refused ? { status: 'failed', reason: 'Refused.' } : { status: 'settled', receipt };
    // The one thing that a venue must promise: by the time an order has expired, a look-up shows what became of it.
    const visibleAt = Math.min(at + this.dice.below(40) * SECOND_MS, order.expiresAt ?? Infinity);
    this.outcomes.set(order.clientId, { outcome, visibleAt });
    return outcome;
  }

  private lookUp({ clientId }: SentLeg) {
    this.crasher.pass('before look-up');
    if (this.kind === 'bank') return { status: 'cannot_look_up' };
    if (this.silent || (!this.calm && this.dice.percent(25))) throw new Error('No answer.');
    const known = this.outcomes.get(clientId);
    return known && known.visibleAt <= this.clock.now() ? known.outcome : { status: 'not_found' };
  }
}
