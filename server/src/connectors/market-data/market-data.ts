import type { MarketDataSource } from '@purser/shared-types';
import type { Decimal } from '../../platform/money/index.js';
import type { Asset } from './asset.js';

export interface AssetPrice {
  /** Above zero. */
  price: Decimal;
  currency: string;
  source: string;
  /** When the source says that this was the price. */
  asOf: number;
}

export interface PriceOptions {
  /** Asks the source again instead of the cache, as a fund move does just before it is sent. */
  fresh?: boolean;
}

/** Every method gives an answer or throws a `PurserError` that says why not. None gives zero or a stand-in. */
export abstract class MarketData {
  abstract readonly source: MarketDataSource;

  /** Takes a symbol, a name or an id. `ambiguous_symbol` lists the candidates; `unknown_symbol` means none. */
  abstract resolve(symbol: string): Promise<Asset>;

  /** In US dollars, whatever currency the asset is listed in. */
  abstract usdPrice(asset: Asset, options?: PriceOptions): Promise<AssetPrice>;
}
