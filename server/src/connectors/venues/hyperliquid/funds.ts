import { PurserError } from '../../../platform/errors/index.js';
import { Decimal, roundDown } from '../../../platform/money/index.js';
import { type Asset, USDC } from '../../market-data/index.js';
import type { OpenPosition } from '../account.js';
import type { Leverage, PerpsState, SpotState, VenuePosition } from './replies.js';

export interface Funds {
  /** The account's value, less what its positions are worth. The portfolio adds those back. */
  cash: Decimal;
  /** What can be put up as margin, or withdrawn. */
  free: Decimal;
}

export interface HeldPosition extends OpenPosition {
  isolated: boolean;
}

/** `spot` is given for a unified account, whose whole value is then in its spot USDC. */
export function fundsOf(perps: PerpsState, spot: SpotState | undefined): Funds {
  const inPositions = Decimal.sum(
    0,
    ...perps.assetPositions.map(({ position }) => marginOf(position).plus(position.unrealizedPnl)),
  );
  if (!spot) return { cash: perps.marginSummary.accountValue.minus(inPositions), free: perps.withdrawable };

  const usdc = spot.balances.find(({ coin }) => coin === USDC.symbol);
  const total = usdc?.total ?? new Decimal(0);
  // Portfolio margin takes what could be borrowed off the hold, which can leave it negative.
  return { cash: total.minus(inPositions), free: total.minus(Decimal.max(0, usdc?.hold ?? 0)) };
}

export function assertFree(needed: Decimal, free: Decimal): void {
  if (needed.lte(free)) return;
  const message = `This needs ${needed.toString()} USDC, and the Hyperliquid account has ${roundDown(free, USDC.decimals).toString()} free.`;
  throw new PurserError('conflict', 'insufficient_funds', message);
}

export function toPosition(position: VenuePosition, asset: Asset): HeldPosition {
  const { szi, leverage, entryPx, liquidationPx, cumFunding } = position;
  return {
    asset,
    quantity: szi.abs(),
    side: szi.isNegative() ? 'short' : 'long',
    leverage: leverage.value,
    isolated: leverage.type === 'isolated',
    entryPrice: entryPx,
    marginUsd: marginOf(position),
    liquidationPrice: liquidationPx ?? undefined,
    fundingPaidUsd: cumFunding.sinceOpen,
  };
}

export function isIsolatedAt({ type, value }: Leverage, leverage: number): boolean {
  return type === 'isolated' && value === leverage;
}

/**
 * The margin before profit. An isolated position's `marginUsed` has its profit in it. A cross position has no margin
 * of its own, so it is given what it ties up and what it has lost.
 */
function marginOf({ leverage, marginUsed, unrealizedPnl }: VenuePosition): Decimal {
  return marginUsed.minus(leverage.type === 'isolated' ? unrealizedPnl : Decimal.min(0, unrealizedPnl));
}
