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
}

export interface AccountPortfolio {
  id: string;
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
  unpriced: UnpricedAsset[];
}
