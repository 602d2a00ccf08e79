import type { DecimalString, Timestamp } from './common.js';
import type { AssetAmount, PositionChange } from './fund-moves.js';

export interface Holding extends AssetAmount {
  /** Null when there is no price; `unpriced` on the portfolio says why. */
  value_usd: DecimalString | null;
  price_source: string | null;
  price_as_of: Timestamp | null;
}

export interface Position extends PositionChange {
  entry_price: DecimalString;
  margin_usd: DecimalString;
  mark_price: DecimalString | null;
  /** Margin plus unrealised profit. Null when there is no price. */
  value_usd: DecimalString | null;
  /** These two are given by a live venue. Funding is since the position was opened, and negative if it was earned. */
  liquidation_price?: DecimalString;
  funding_paid_usd?: DecimalString;
}

export interface AccountPortfolio {
  id: string;
  live: boolean;
  /** Why it could not be read. Its lists are then empty, and there is no total. */
  error: string | null;
  holdings: Holding[];
  positions: Position[];
}

export interface UnpricedAsset {
  symbol: string;
  reason: string;
}

export interface Portfolio {
  accounts: AccountPortfolio[];
  /** Null when anything held has no price, since a partial sum would read as a loss. */
  total_usd: DecimalString | null;
  /** The part of it that is real money. Null like `total_usd`. */
  live_total_usd: DecimalString | null;
  unpriced: UnpricedAsset[];
}
