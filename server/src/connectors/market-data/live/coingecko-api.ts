import { z } from 'zod';
import type { Clock } from '../../../platform/clock/index.js';
import type { MarketDataSettings } from '../../../platform/config/index.js';
import { jsonOf } from '../../../platform/outbound/index.js';
import { HttpSource } from './http-source.js';

const refusalSchema = z.union([
  z.object({ status: z.object({ error_code: z.number() }) }).transform(({ status }) => status.error_code),
  z.object({ error_code: z.number() }).transform(({ error_code }) => error_code),
]);

const ADVICE_BY_CODE = new Map([
  [10002, 'It needs a valid key: check COINGECKO_API_KEY.'],
  [10005, 'The plan of COINGECKO_API_KEY does not cover it.'],
  [10010, 'COINGECKO_API_KEY is a pro key: set COINGECKO_API_URL=https://pro-api.coingecko.com/api/v3.'],
  [10011, 'COINGECKO_API_KEY is a demo key: unset COINGECKO_API_URL.'],
  [10012, 'The plan does not reach that far back: ask for fewer days.'],
]);

/** CoinGecko's keys and refusals. */
export class CoinGeckoApi {
  private readonly source: HttpSource;
  private readonly baseUrl: string;

  constructor({ coingeckoUrl, coingeckoApiKey }: MarketDataSettings, clock: Clock) {
    const header = coingeckoUrl.includes('pro-api') ? 'x-cg-pro-api-key' : 'x-cg-demo-api-key';
    const credentials = coingeckoApiKey === undefined ? undefined : { [header]: coingeckoApiKey };
    this.source = new HttpSource('CoinGecko', clock, { credentials });
    this.baseUrl = coingeckoUrl;
  }

  async get<Body>(path: string, schema: z.ZodType<Body>, query?: Record<string, string>): Promise<Body> {
    const reply = await this.source.get(this.baseUrl + path, query);
    // A refusal can arrive inside HTTP 200.
    const code = refusalSchema.safeParse(jsonOf(reply)).data;
    if (code === 429) throw this.source.pause(reply);
    if (code !== undefined) {
      const advice = ADVICE_BY_CODE.get(code) ?? 'Try again later.';
      throw this.source.failure(`refused the request (code ${code}). ${advice}`);
    }
    return this.source.parse(reply, schema);
  }
}
