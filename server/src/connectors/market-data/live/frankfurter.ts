import { z } from 'zod';
import { type Clock, DAY_MS, HOUR_MS, toTimestamp } from '../../../platform/clock/index.js';
import { Decimal } from '../../../platform/money/index.js';
import { ReplyCache } from '../../../platform/outbound/index.js';
import { type Asset, currency } from '../asset.js';
import type { AssetPrice, PriceHistory, PriceOptions, PricePoint } from '../market-data.js';
import { noPrice } from '../market-errors.js';
import { HttpSource } from './http-source.js';
import type { PriceSource } from './price-source.js';
import { optionalPrice, toPoints } from './reply-fields.js';

const SOURCE = 'frankfurter';
/** Longer than central banks go without publishing, over a weekend and its holidays. */
const CLOSURE_DAYS = 7;

const rateSchema = z
  .object({ date: z.iso.date(), rate: optionalPrice })
  .transform(({ date, rate }) => ({ time: Date.parse(date), price: rate }));

/** Currencies in US dollars, at the rates that central banks publish once a working day. */
export class Frankfurter implements PriceSource {
  private readonly source: HttpSource;
  private readonly rates: ReplyCache<PricePoint | undefined>;

  constructor(
    private readonly baseUrl: string,
    private readonly clock: Clock,
  ) {
    this.source = new HttpSource('Frankfurter', clock);
    this.rates = new ReplyCache(clock, HOUR_MS);
  }

  async find(code: string): Promise<Asset | undefined> {
    return (await this.latest(code)) && currency(code);
  }

  async price(code: string, options?: PriceOptions): Promise<AssetPrice> {
    const rate = await this.latest(code, options);
    if (!rate) throw noPrice(this.source.name, `fx:${code}`);
    return { price: rate.price, currency: 'USD', source: SOURCE, asOf: rate.time };
  }

  /** The span ends at the last published rate. */
  async history(code: string, days: number): Promise<PriceHistory> {
    const now = this.clock.now();
    const published =
      code === 'USD' ? [dollarAt(now - days * DAY_MS), dollarAt(now)] : await this.series(code, days);
    const start = (published.at(-1)?.time ?? 0) - days * DAY_MS;
    return { currency: 'USD', source: SOURCE, points: published.filter(({ time }) => time >= start) };
  }

  private async series(code: string, days: number): Promise<PricePoint[]> {
    const now = this.clock.now();
    const reply = await this.source.get(`${this.baseUrl}/v2/rates`, {
      base: code,
      quotes: 'USD',
      from: toTimestamp(now - (days + CLOSURE_DAYS) * DAY_MS).slice(0, 10),
      to: toTimestamp(now).slice(0, 10),
    });
    return toPoints(this.source.parse(reply, z.array(rateSchema)));
  }

  private async latest(code: string, options?: PriceOptions): Promise<PricePoint | undefined> {
    if (code === 'USD') return dollarAt(this.clock.now());
    return this.rates.get(code, () => this.loadLatest(code), options);
  }

  private async loadLatest(code: string): Promise<PricePoint | undefined> {
    const reply = await this.source.get(`${this.baseUrl}/v2/rate/${encodeURIComponent(code)}/USD`);
    if (reply.status === 404 || reply.status === 422) return undefined;
    return toPoints([this.source.parse(reply, rateSchema)])[0];
  }
}

function dollarAt(time: number): PricePoint {
  return { time, price: new Decimal(1) };
}
