import { type Clock, MINUTE_MS } from '../../../platform/clock/index.js';
import type { MarketDataSettings } from '../../../platform/config/index.js';
import { PurserError } from '../../../platform/errors/index.js';
import { ReplyCache } from '../../../platform/outbound/index.js';
import { type Asset, keyOf } from '../asset.js';
import {
  type AssetPrice,
  MarketData,
  type PriceHistory,
  type PriceOptions,
  type SearchResults,
  type Trending,
} from '../market-data.js';
import { noPrice } from '../market-errors.js';
import { whyTooOld } from '../price-age.js';
import { AssetFinder, type Sources } from './asset-finder.js';
import { CoinGecko } from './coingecko.js';
import { Frankfurter } from './frankfurter.js';
import { Yahoo } from './yahoo.js';

/** A history may hold two thousand points. */
const MAX_CACHED_HISTORIES = 50;

/** Sends each question to the one source for the asset's class. */
export class LiveMarket extends MarketData {
  readonly source = 'live';
  private readonly sources: Sources;
  private readonly finder: AssetFinder;
  private readonly histories: ReplyCache<PriceHistory>;

  constructor(
    settings: MarketDataSettings,
    private readonly clock: Clock,
  ) {
    super();
    this.sources = {
      crypto: new CoinGecko(settings, clock),
      share: new Yahoo(settings.yahooUrl, clock),
      fx: new Frankfurter(settings.frankfurterUrl, clock),
    };
    this.finder = new AssetFinder(this.sources);
    this.histories = new ReplyCache(clock, 10 * MINUTE_MS, MAX_CACHED_HISTORIES);
  }

  resolve(symbol: string): Promise<Asset> {
    return this.finder.resolve(symbol);
  }

  async usdPrice(asset: Asset, options?: PriceOptions): Promise<AssetPrice> {
    const listed = await this.sources[asset.asset_class].price(keyOf(asset), options);
    this.refuseOld(asset, listed);
    if (listed.currency === 'USD') return listed;
    const rate = await this.sources.fx.price(listed.currency, options);
    this.refuseOld({ symbol: listed.currency, asset_class: 'fx' }, rate);
    return {
      price: listed.price.times(rate.price),
      currency: 'USD',
      source: `${listed.source}+${rate.source}`,
      asOf: listed.asOf,
    };
  }

  listedPrice(asset: Asset): Promise<AssetPrice> {
    return this.sources[asset.asset_class].price(keyOf(asset));
  }

  history(asset: Asset, days: number): Promise<PriceHistory> {
    return this.histories.get(`${asset.id} ${days}`, async () => {
      const history = await this.sources[asset.asset_class].history(keyOf(asset), days);
      if (history.points.length === 0) throw noPrice(`The history from ${history.source}`, asset.id);
      return history;
    });
  }

  trending(): Promise<Trending> {
    return this.sources.crypto.trending();
  }

  search(query: string): Promise<SearchResults> {
    return this.finder.search(query);
  }

  private refuseOld(asset: Pick<Asset, 'symbol' | 'asset_class'>, price: AssetPrice): void {
    const tooOld = whyTooOld(asset, price, this.clock.now());
    if (tooOld !== undefined) throw new PurserError('upstream', 'no_price', tooOld);
  }
}
