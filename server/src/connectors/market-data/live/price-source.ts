import type { Asset } from '../asset.js';
import type { AssetPrice, PriceHistory, PriceOptions } from '../market-data.js';

/** The service that prices one class of asset. A key is the part of an asset's id after the colon. */
export interface PriceSource {
  /** Undefined only when the service says that it has no such asset. */
  find(key: string): Promise<Asset | undefined>;

  price(key: string, options?: PriceOptions): Promise<AssetPrice>;

  /** May have no points. */
  history(key: string, days: number): Promise<PriceHistory>;
}
