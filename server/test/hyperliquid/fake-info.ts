import { MINUTE_MS } from '../../src/platform/clock/index.js';
import { Decimal } from '../../src/platform/money/index.js';
import { type FakeExchange, FEE_RATE } from './fake-exchange.js';

export const BRIDGE_DELAY_MS = 4 * MINUTE_MS;

export interface InfoRequest {
  type: string;
  user?: string;
  coin?: string;
  oid?: string;
  startTime?: number;
  endTime?: number;
}

/** Undefined for a request that the service would not understand. */
export function answerInfo(exchange: FakeExchange, request: InfoRequest, now: number): unknown {
  const { type, user, coin, oid, startTime = NaN, endTime = now } = request;
  const { markets, orders, fills, withdrawals } = exchange;
  const market = markets.find(({ listing }) => listing.name === coin);
  const inWindow = ({ time }: { time: number }) => time >= startTime && time <= endTime;
  if (type === 'metaAndAssetCtxs') {
    const contexts = markets.map(({ mark }) => ({ markPx: mark, funding: '0.0000125' }));
    return [{ universe: markets.map(({ listing }) => listing) }, contexts];
  }
  if (type === 'l2Book' && market)
    return { levels: [market.bids, market.asks].map((side) => side.map(([px, sz]) => ({ px, sz, n: 1 }))) };
  if (type === 'userRole') {
    const isAgent = user === exchange.apiWallet.toLowerCase();
    return isAgent ? { role: 'agent', data: { user: exchange.owner } } : { role: 'missing' };
  }
  // Any other account has the same funds, and none of the owner's history.
  if (user !== exchange.owner.toLowerCase()) {
    if (type === 'orderStatus') return { status: 'unknownOid' };
    if (type === 'userFillsByTime' || type === 'userNonFundingLedgerUpdates') return [];
  }
  if (user === undefined || user === exchange.apiWallet.toLowerCase()) return undefined;

  switch (type) {
    case 'userAbstraction':
      return 'default';
    case 'userFees':
      return { userCrossRate: FEE_RATE };
    case 'activeAssetData':
      return market && { leverage: market.leverage };
    case 'clearinghouseState':
      return clearinghouseState(exchange, now);
    case 'userFillsByTime':
      return fills.filter(inWindow);
    case 'orderStatus': {
      const order = orders.findLast(({ cloid }) => cloid === oid);
      return order ? { status: 'order', order: { order, status: order.status } } : { status: 'unknownOid' };
    }
    case 'userNonFundingLedgerUpdates':
      return withdrawals
        .map(({ time, amount }) => ({
          time: time + BRIDGE_DELAY_MS,
          hash: '0xb41d6e',
          delta: { type: 'withdraw', usdc: Decimal.sub(amount, 1), nonce: time * 1000, fee: '1.0' },
        }))
        .filter(inWindow);
    default:
      return undefined;
  }
}

function clearinghouseState({ markets, cash }: FakeExchange, time: number) {
  const positions = markets
    .filter(({ position }) => !position.size.isZero())
    .map(({ listing, mark, leverage, position: { size, entry, margin } }) => {
      const unrealizedPnl = Decimal.sub(mark, entry).times(size);
      return {
        coin: listing.name,
        szi: size,
        leverage,
        entryPx: entry,
        unrealizedPnl,
        marginUsed: margin.plus(unrealizedPnl),
        liquidationPx: entry.minus(margin.div(size)).toDP(2),
        cumFunding: { sinceOpen: '0.02' },
      };
    });
  return {
    assetPositions: positions.map((position) => ({ type: 'oneWay', position })),
    marginSummary: { accountValue: Decimal.sum(cash, ...positions.map(({ marginUsed }) => marginUsed)) },
    withdrawable: cash,
    time,
  };
}
