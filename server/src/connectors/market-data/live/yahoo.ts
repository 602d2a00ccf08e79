import { type Clock, DAY_MS, HOUR_MS, SECOND_MS } from '../../../platform/clock/index.js';
import { ReplyCache } from '../../../platform/outbound/index.js';
import { type Asset, share } from '../asset.js';
import type { AssetPrice, PriceHistory, PriceOptions } from '../market-data.js';
import { noPrice } from '../market-errors.js';
import { HttpSource, PRICE_CACHE_MS } from './http-source.js';
import type { PriceSource } from './price-source.js';
import { type Chart, chartSchema, searchSchema } from './yahoo-replies.js';

const SOURCE = 'yahoo';
/** Longer than an exchange stays shut over a weekend and its holidays. */
const CLOSURE_DAYS = 7;

/** Shares and funds, from the two endpoints that need no cookie. */
export class Yahoo implements PriceSource {
  private readonly source: HttpSource;
  private readonly quotes: ReplyCache<Chart | undefined>;
  private readonly lookups: ReplyCache<Asset | undefined>;
  private readonly searches: ReplyCache<Asset[]>;

  constructor(
    private readonly baseUrl: string,
    private readonly clock: Clock,
  ) {
    this.source = new HttpSource('Yahoo Finance', clock);
    this.quotes = new ReplyCache(clock, PRICE_CACHE_MS);
    this.lookups = new ReplyCache(clock, HOUR_MS);
    this.searches = new ReplyCache(clock, HOUR_MS);
  }

  find(ticker: string): Promise<Asset | undefined> {
    return this.lookups.get(ticker, async () => {
      const quote = await this.quote(ticker);
      return quote && share(ticker, quote.name ?? ticker);
    });
  }

  async price(ticker: string, options?: PriceOptions): Promise<AssetPrice> {
    const quote = await this.quote(ticker, options);
    if (!quote?.price) throw noPrice(this.source.name, `share:${ticker}`);
    const { price, currency, asOf = this.clock.now() } = quote;
    return { price, currency, source: SOURCE, asOf };
  }

  /** The span ends at the last trade, so that one day's history on a Sunday is Friday's. */
  async history(ticker: string, days: number): Promise<PriceHistory> {
    const interval = days === 1 ? '15m' : days <= 30 ? '1h' : '1d';
    const chart = await this.chart(ticker, days + CLOSURE_DAYS, interval);
    if (!chart) throw noPrice(this.source.name, `share:${ticker}`);
    const start = (chart.points.at(-1)?.time ?? 0) - days * DAY_MS;
    const points = chart.points.filter(({ time }) => time >= start);
    return { currency: chart.currency, source: SOURCE, points };
  }

  search(query: string): Promise<Asset[]> {
    return this.searches.get(query.toLowerCase(), async () => {
      const parameters = { q: query, quotesCount: '8', newsCount: '0' };
      const reply = await this.source.get(`${this.baseUrl}/v1/finance/search`, parameters);
      return this.source.parse(reply, searchSchema);
    });
  }

  private quote(ticker: string, options?: PriceOptions): Promise<Chart | undefined> {
    return this.quotes.get(ticker, () => this.chart(ticker, CLOSURE_DAYS, '1d'), options);
  }

  private async chart(ticker: string, days: number, interval: string): Promise<Chart | undefined> {
    const now = this.clock.now();
    const reply = await this.source.get(`${this.baseUrl}/v8/finance/chart/${encodeURIComponent(ticker)}`, {
      interval,
      period1: String(Math.floor((now - days * DAY_MS) / SECOND_MS)),
      period2: String(Math.ceil(now / SECOND_MS)),
    });
    return reply.status === 404 ? undefined : this.source.parse(reply, chartSchema);
  }
}
