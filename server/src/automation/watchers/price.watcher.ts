import { Injectable } from '@nestjs/common';
import type { PriceWatcher as Definition } from '@purser/shared-types';
import { type AssetClass, MarketData } from '../../connectors/market-data/index.js';
import { Clock, DAY_MS, HOUR_MS, SECOND_MS, toTimestamp } from '../../platform/clock/index.js';
import { PurserError } from '../../platform/errors/index.js';
import type { Poll, Watcher } from '../triggers/index.js';
import { judgePrice, type PriceCursor } from './price-crossing.js';

const DEFAULT_POLL_SECONDS = 60;

/** Coins always trade. A week outlasts a weekend with its holidays, when exchanges and central banks are shut. */
const MAX_AGE_MS: Record<AssetClass, number> = { crypto: HOUR_MS, share: 7 * DAY_MS, fx: 7 * DAY_MS };

@Injectable()
export class PriceWatcher implements Watcher<Definition, PriceCursor> {
  readonly kind = 'price';
  readonly eventName = 'price.alert';

  constructor(
    private readonly market: MarketData,
    private readonly clock: Clock,
  ) {}

  intervalMs({ poll_seconds = DEFAULT_POLL_SECONDS }: Definition): number {
    return poll_seconds * SECOND_MS;
  }

  async poll(definition: Definition, cursor: PriceCursor | null): Promise<Poll<PriceCursor>> {
    const asset = cursor?.asset ?? (await this.market.resolve(definition.symbol));
    const listed = await this.market.listedPrice(asset);
    const now = this.clock.now();
    if (now - listed.asOf > MAX_AGE_MS[asset.asset_class]) {
      const message =
        `The last price of ${asset.symbol} from ${listed.source} is from ${toTimestamp(listed.asOf)}, ` +
        'which is too old to act on. Check that it still trades.';
      throw new PurserError('upstream', 'stale_price', message);
    }
    return judgePrice(definition, cursor, { ...listed, asset }, now);
  }
}
