import type { z } from 'zod';
import { type Clock, HOUR_MS, SECOND_MS } from '../../platform/clock/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { download, type DownloadFault, jsonOf, Throttle } from '../../platform/outbound/index.js';

const TIMEOUT_MS = 10 * SECOND_MS;
/** The window that Polymarket counts requests in. */
const DEFAULT_WAIT_MS = 10 * SECOND_MS;
const MAX_REPLY_BYTES = 8 * 1024 * 1024;
const CHECK_ADDRESS = 'If this goes on, check POLYMARKET_DATA_API_URL.';
const FAULTS: Record<DownloadFault['kind'], string> = {
  timeout: 'did not answer in time',
  too_large: 'sent a reply that is too large',
  unreachable: 'could not be reached',
};

/** Polymarket's Data API. After a 429, nothing is sent until the wait that it asks for is over. */
export class DataApi {
  private readonly throttle: Throttle;

  constructor(
    private readonly baseUrl: string,
    clock: Clock,
  ) {
    this.throttle = new Throttle(clock, {
      name: 'Polymarket',
      errorCode: 'polymarket_rate_limited',
      defaultWaitMs: DEFAULT_WAIT_MS,
      maxWaitMs: HOUR_MS,
    });
  }

  async get<Body>(path: string, query: Record<string, string>, schema: z.ZodType<Body>): Promise<Body> {
    const reply = await this.throttle.send(() =>
      download(`${this.baseUrl}${path}?${new URLSearchParams(query).toString()}`, {
        timeoutMs: TIMEOUT_MS,
        maxBytes: MAX_REPLY_BYTES,
        toError: ({ kind }) => failure(`${FAULTS[kind]}. ${CHECK_ADDRESS}`),
      }),
    );
    if (reply.status === 400) {
      throw failure("refused the request. Check that the trader is a profile's wallet address.");
    }
    if (reply.status !== 200) throw failure(`answered with HTTP ${reply.status}. ${CHECK_ADDRESS}`);
    const parsed = schema.safeParse(jsonOf(reply));
    if (parsed.success) return parsed.data;
    throw failure(`sent a reply that Purser cannot read. ${CHECK_ADDRESS}`);
  }
}

export function failure(what: string): PurserError {
  return new PurserError('upstream', 'polymarket_failed', `Polymarket ${what}`);
}
