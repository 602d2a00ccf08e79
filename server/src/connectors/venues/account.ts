import type { DecimalString, FundMoveKind, FundMovePreview, PositionSide } from '@purser/shared-types';
import type { Decimal } from '../../platform/money/index.js';
import type { Asset, AssetPrice, PriceOptions } from '../market-data/index.js';
import type { Intent } from './intent.js';

export interface Balance {
  asset: Asset;
  quantity: Decimal;
}

export interface OpenPosition extends Balance {
  side: PositionSide;
  leverage: number;
  entryPrice: Decimal;
  marginUsd: Decimal;
}

/** What an intent would come to now. */
export interface Quote extends Omit<FundMovePreview, 'kind' | 'summary' | 'account'> {
  /** The price after slippage. A transfer has none. */
  fillPrice: DecimalString | null;
}

/** The side of a venue that only looks. The side that moves funds is in `sending.ts`. */
export interface Account {
  readonly id: string;
  /** Whether it holds real money. */
  readonly live: boolean;
  readonly kinds: readonly FundMoveKind[];
  /** What buys are paid in, and sales paid into. */
  readonly cash: Asset;

  balances(): Promise<Balance[]>;
  positions(): Promise<OpenPosition[]>;
  usdPrice(asset: Asset): Promise<AssetPrice>;
  /** Throws a `PurserError` if the intent cannot be done, as when the funds are not there. */
  quote(intent: Intent, options?: PriceOptions): Promise<Quote>;
}
