import { Injectable } from '@nestjs/common';
import { Clock, DAY_MS, HOUR_MS, MINUTE_MS } from '../../../platform/clock/index.js';
import { invalidFields } from '../../../platform/errors/index.js';
import type { Decimal } from '../../../platform/money/index.js';
import type { Asset } from '../asset.js';
import {
  type AssetPrice,
  MarketData,
  type PriceHistory,
  type SearchResults,
  type Trending,
} from '../market-data.js';
import { noPrice, unknownSymbol } from '../market-errors.js';
import { findAsset, searchAssets, tidySymbol } from '../match-asset.js';
import { percentChange } from '../percent-change.js';
import { LISTED, TYPICAL_USD, unlistedAsset } from './listings.js';
import { priceAt } from './price-curve.js';
import { PricePins } from './price-pins.js';

export interface DailyMove {
  asset: Asset;
  usdPrice: Decimal;
  change24hPercent: Decimal;
}

const TRENDING_COUNT = 7;
const UNKNOWN_ADVICE =
  'The simulated market lists only well-known assets: find them with search_tokens, ' +
  'add one with PUT /v1/market/simulated/SYMBOL, or set PURSER_MARKET_DATA=live.';

/** A pin replaces the present price and leaves the past alone, so it shows as a sudden move. */
@Injectable()
export class SimulatedMarket extends MarketData {
  readonly source = 'simulated';

  constructor(
    private readonly pins: PricePins,
    private readonly clock: Clock,
  ) {
    super();
  }

  async resolve(symbol: string): Promise<Asset> {
    const asset = await this.find(tidySymbol(symbol));
    if (!asset) throw unknownSymbol(symbol, UNKNOWN_ADVICE);
    return asset;
  }

  async usdPrice(asset: Asset): Promise<AssetPrice> {
    const asOf = this.clock.now();
    const price = (await this.pins.get(asset.id)) ?? priceAt(asset, asOf);
    if (!price) throw noPrice('The simulated market', asset.id);
    return { price, currency: 'USD', source: this.source, asOf };
  }

  listedPrice(asset: Asset): Promise<AssetPrice> {
    return this.usdPrice(asset);
  }

  async history(asset: Asset, days: number): Promise<PriceHistory> {
    const { price, currency, source, asOf } = await this.usdPrice(asset);
    const stepMs = days === 1 ? 15 * MINUTE_MS : days <= 30 ? HOUR_MS : DAY_MS;
    const start = asOf - days * DAY_MS;
    const times = Array.from({ length: (asOf - start) / stepMs }, (_, index) => start + index * stepMs);
    const past = times.flatMap((time) => {
      const then = priceAt(asset, time);
      return then ? { time, price: then } : [];
    });
    return { currency, source, points: [...past, { time: asOf, price }] };
  }

  async trending(): Promise<Trending> {
    const coins = (await this.dailyMoves()).filter(({ asset }) => asset.asset_class === 'crypto');
    return { source: this.source, asOf: this.clock.now(), items: coins.slice(0, TRENDING_COUNT) };
  }

  async search(query: string): Promise<SearchResults> {
    const assets = searchAssets([...LISTED, ...(await this.unlisted())], tidySymbol(query));
    return { candidates: assets.map((asset) => ({ asset })), failedSources: [] };
  }

  /** Of every listed asset, the largest first. */
  async dailyMoves(): Promise<DailyMove[]> {
    const pins = await this.pins.all();
    const now = this.clock.now();
    return LISTED.flatMap((asset) => {
      const usdPrice = pins.get(asset.id) ?? priceAt(asset, now);
      const before = priceAt(asset, now - DAY_MS);
      return usdPrice && before ? { asset, usdPrice, change24hPercent: percentChange(before, usdPrice) } : [];
    }).sort((a, b) => b.change24hPercent.abs().comparedTo(a.change24hPercent.abs()));
  }

  /** An unlisted symbol is known for as long as it is pinned. */
  async pin(symbol: string, price: Decimal): Promise<Asset> {
    if (price.lte(0)) throw invalidFields([{ path: 'price', message: 'Must be above zero.' }]);
    const text = tidySymbol(symbol);
    const asset = (await this.find(text)) ?? unlistedAsset(text);
    if (!asset) {
      const message = 'Must be up to 20 letters, digits, dots or hyphens, or an id such as share:IBM.';
      throw invalidFields([{ path: 'symbol', message }]);
    }
    await this.pins.set(asset.id, price);
    return asset;
  }

  async unpin(symbol: string): Promise<void> {
    await this.pins.remove((await this.resolve(symbol)).id);
  }

  private async find(text: string): Promise<Asset | undefined> {
    return findAsset(LISTED, text) ?? findAsset(await this.unlisted(), text);
  }

  private async unlisted(): Promise<Asset[]> {
    const ids = [...(await this.pins.all()).keys()];
    return ids.filter((id) => !TYPICAL_USD.has(id)).flatMap((id) => unlistedAsset(id) ?? []);
  }
}
