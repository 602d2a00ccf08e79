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

export interface PricePoint {
  time: number;
  /** Above zero. */
  price: Decimal;
}

export interface PriceHistory {
  currency: string;
  source: string;
  /** Oldest first, and at least one. */
  points: PricePoint[];
}

export interface TrendingAsset {
  asset: Asset;
  usdPrice: Decimal | undefined;
  change24hPercent: Decimal | undefined;
}

export interface Trending {
  source: string;
  asOf: number;
  items: TrendingAsset[];
}

export interface Candidate {
  asset: Asset;
  /** Among coins, from 1. */
  marketCapRank?: number;
}

export interface SourceFailure {
  source: string;
  reason: string;
}

export interface SearchResults {
  candidates: Candidate[];
  failedSources: SourceFailure[];
}

/** As far back as CoinGecko's free plans reach. */
export const MAX_HISTORY_DAYS = 365;

/** Every method gives an answer or throws a `PurserError` that says why not. None gives zero or a stand-in. */
export abstract class MarketData {
  abstract readonly source: MarketDataSource;

  /** Takes a symbol, a name or an id. `ambiguous_symbol` lists the candidates; `unknown_symbol` means none. */
  abstract resolve(symbol: string): Promise<Asset>;

  /** In US dollars, whatever currency the asset is listed in. A price or exchange rate that is too old is `no_price`. */
  abstract usdPrice(asset: Asset, options?: PriceOptions): Promise<AssetPrice>;

  /**
   * In the currency that the asset is listed in: pounds, never pence. Coins and currencies are in US dollars.
   * It may be of any age: ask `whyTooOld` before acting on it.
   */
  abstract listedPrice(asset: Asset): Promise<AssetPrice>;

  /** In the same currency as `listedPrice`. Points are a day apart, or closer over a short span. */
  abstract history(asset: Asset, days: number): Promise<PriceHistory>;

  abstract trending(): Promise<Trending>;

  /** Finding nothing is an answer, not an error. */
  abstract search(query: string): Promise<SearchResults>;
}
