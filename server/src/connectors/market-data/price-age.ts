import { DAY_MS, HOUR_MS, toTimestamp } from '../../platform/clock/index.js';
import type { Asset, AssetClass } from './asset.js';
import type { AssetPrice } from './market-data.js';

/** Coins always trade. A week outlasts a weekend with its holidays, when exchanges and central banks are shut. */
const MAX_AGE_MS: Record<AssetClass, number> = { crypto: HOUR_MS, share: 7 * DAY_MS, fx: 7 * DAY_MS };

/** Why a price is too old to trade, value or alert on, or nothing. */
export function whyTooOld(
  { symbol, asset_class }: Pick<Asset, 'symbol' | 'asset_class'>,
  { source, asOf }: Pick<AssetPrice, 'source' | 'asOf'>,
  now: number,
): string | undefined {
  if (now - asOf <= MAX_AGE_MS[asset_class]) return undefined;
  return (
    `The last price of ${symbol} from ${source} is from ${toTimestamp(asOf)}, ` +
    'which is too old to act on. Check that it still trades.'
  );
}
