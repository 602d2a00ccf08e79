import { type Clock, DAY_MS } from '../../src/platform/clock/index.js';
import { Decimal } from '../../src/platform/money/index.js';
import { type Envelope, type Network, type Order, recoverSigner, type Withdrawal } from './recover-signer.js';

export const FEE_RATE = '0.00045';
const WIRE_NUMBER = /^(0|[1-9]\d*)(\.\d*[1-9])?$/;

/** Levels are `[price, size]`, best first. Trading does not use them up. */
function market(name: string, szDecimals: number, maxLeverage: number, mark: string, isDelisted = false) {
  return {
    listing: { name, szDecimals, maxLeverage, ...(isDelisted && { isDelisted }) },
    mark,
    bids: [[mark, '1000000']] as [string, string][],
    asks: [[mark, '1000000']] as [string, string][],
    leverage: { type: 'cross', value: maxLeverage },
    position: { size: new Decimal(0), entry: new Decimal(0), margin: new Decimal(0) },
  };
}

const err = (response: string) => ({ status: 'err', response });
const DONE = { status: 'ok', response: { type: 'default' } };

/** One account at Hyperliquid, and the rules by which its actions are taken or refused. Positions are isolated. */
export class FakeExchange {
  readonly eth = market('ETH', 4, 25, '2000');
  readonly markets = [
    market('BTC', 5, 40, '100000'),
    market('FTM', 0, 10, '0.7', true),
    market('kPEPE', 0, 2, '0.012345'),
    this.eth,
  ];
  cash = new Decimal(1000);
  readonly orders: { cloid: string; oid: number; origSz: string; sz: string; status: string }[] = [];
  readonly fills: { oid: number; time: number; [field: string]: unknown }[] = [];
  readonly withdrawals: Withdrawal[] = [];
  private readonly nonces = new Set<string>();

  constructor(
    private readonly clock: Clock,
    private readonly network: Network,
    readonly owner: string,
    readonly apiWallet: string,
  ) {
    this.eth.bids = [['1999.9', '10']];
    this.eth.asks = [
      ['2000.1', '0.06'],
      ['2001', '10'],
    ];
  }

  async act(envelope: Envelope) {
    const { action, nonce, expiresAfter = Infinity } = envelope;
    const now = this.clock.now();
    const signer = await recoverSigner(envelope, this.network);
    if (signer !== this.owner && (signer !== this.apiWallet || action.type === 'withdraw3'))
      return err(`User or API Wallet ${signer.toLowerCase()} does not exist.`);
    if (now > expiresAfter) return err('Action already expired.');
    if (nonce < now - 2 * DAY_MS || nonce > now + DAY_MS) return err('Invalid nonce: out of range');
    if (this.nonces.has(signer + nonce)) return err('Invalid nonce: duplicate nonce');
    this.nonces.add(signer + nonce);

    if (action.type === 'withdraw3') return this.withdraw(action, envelope);
    if (action.type === 'order') {
      const statuses = action.orders.map((order) => this.place(order));
      return { status: 'ok', response: { type: 'order', data: { statuses } } };
    }
    const listed = this.markets[action.asset]!;
    if (action.leverage > listed.listing.maxLeverage) return err('Invalid leverage value');
    listed.leverage = { type: action.isCross ? 'cross' : 'isolated', value: action.leverage };
    return DONE;
  }

  private withdraw(action: Withdrawal, { nonce, expiresAfter }: Envelope) {
    if (action.hyperliquidChain.toLowerCase() !== this.network)
      return err('Mainnet and testnet require different signature.');
    if (action.time !== nonce || expiresAfter !== undefined) return err('Invalid withdrawal.');
    if (this.cash.lt(action.amount)) return err('Insufficient balance for withdrawal.');
    this.cash = this.cash.minus(action.amount);
    this.withdrawals.push(action);
    return DONE;
  }

  /** A cloid that was used before makes a second order. */
  private place(order: Order) {
    const error = this.whyRefused(order);
    if (error) return { error };
    const { asks, bids } = this.markets[order.a]!;
    const oid = 7001 + this.orders.length;
    let left = new Decimal(order.s);
    for (const [px, sz] of order.b ? asks : bids) {
      if (left.isZero() || new Decimal(px).cmp(order.p) === (order.b ? 1 : -1)) break;
      this.trade(order, oid, new Decimal(px), Decimal.min(left, sz));
      left = Decimal.max(0, left.minus(sz));
    }
    const status = left.isZero() ? 'filled' : left.eq(order.s) ? 'iocCancelRejected' : 'canceled';
    this.orders.push({ cloid: order.c, oid, origSz: order.s, sz: left.toString(), status });
    if (left.eq(order.s)) return { error: 'Order could not immediately match against any resting orders.' };
    return { filled: { oid, totalSz: Decimal.sub(order.s, left).toString() } };
  }

  private whyRefused({ a, b, p, s, r, t, c }: Order) {
    const { listing, position, leverage } = this.markets[a]!;
    if (!WIRE_NUMBER.test(p) || !WIRE_NUMBER.test(s)) return 'Numbers must have no trailing zeros.';
    if (t.limit.tif !== 'Ioc' || !/^0x[\da-f]{32}$/.test(c) || listing.isDelisted) return 'Invalid order.';
    const [price, size] = [new Decimal(p), new Decimal(s)];
    if (!price.isInteger() && (price.sd() > 5 || price.dp() > 6 - listing.szDecimals))
      return 'Price must be divisible by tick size.';
    if (size.dp() > listing.szDecimals) return 'Order has invalid size.';
    const closable = b ? position.size.neg() : position.size;
    if (r && size.gt(closable)) return 'Reduce only order would increase position.';
    if (price.times(size).lt(10) && !(r && size.eq(closable))) return 'Order must have minimum value of $10.';
    if (!r && price.times(size).div(leverage.value).gt(this.cash))
      return 'Insufficient margin to place order.';
    return undefined;
  }

  private trade({ a, b, r, c }: Order, oid: number, px: Decimal, sz: Decimal) {
    const { listing, position, leverage } = this.markets[a]!;
    const change = b ? sz : sz.neg();
    const fee = px.times(sz).times(FEE_RATE).toDP(6);
    const closedPnl = r ? position.entry.minus(px).times(change) : new Decimal(0);
    const margin = r ? position.margin.times(change).div(position.size) : px.times(sz).div(leverage.value);
    const size = position.size.plus(change);
    if (!r) position.entry = position.entry.times(position.size).plus(px.times(change)).div(size).toDP(6);
    position.size = size;
    position.margin = position.margin.plus(margin.toDP(6));
    this.cash = this.cash.minus(margin.toDP(6)).minus(fee).plus(closedPnl);
    this.fills.push({ coin: listing.name, oid, cloid: c, px, sz, fee, closedPnl, time: this.clock.now() });
  }
}
