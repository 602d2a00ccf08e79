import type { z } from 'zod';
import { type Clock, HOUR_MS, SECOND_MS } from '../../platform/clock/index.js';
import { PurserError } from '../../platform/errors/index.js';

const TIMEOUT_MS = 10 * SECOND_MS;
/** The window that Polymarket counts requests in. */
const DEFAULT_WAIT_MS = 10 * SECOND_MS;
const MAX_REPLY_BYTES = 8 * 1024 * 1024;
const CHECK_ADDRESS = 'If this goes on, check POLYMARKET_DATA_API_URL.';

/** Polymarket's Data API. After a 429, nothing is sent until the wait that it asks for is over. */
export class DataApi {
  private pausedUntil = 0;

  constructor(
    private readonly baseUrl: string,
    private readonly clock: Clock,
  ) {}

  async get<Body>(path: string, query: Record<string, string>, schema: z.ZodType<Body>): Promise<Body> {
    if (this.clock.now() < this.pausedUntil) throw this.rateLimited();
    const { response, body } = await download(
      `${this.baseUrl}${path}?${new URLSearchParams(query).toString()}`,
    );
    if (response.status === 429) {
      this.pausedUntil =
        this.clock.now() + waitMs(response.headers.get('retry-after') ?? '', this.clock.now());
      throw this.rateLimited();
    }
    if (response.status === 400)
      throw failure("refused the request. Check that the trader is a profile's wallet address.");
    if (response.status !== 200) throw failure(`answered with HTTP ${response.status}. ${CHECK_ADDRESS}`);
    const parsed = schema.safeParse(jsonOf(body));
    if (parsed.success) return parsed.data;
    throw failure(`sent a reply that Purser cannot read. ${CHECK_ADDRESS}`);
  }

  private rateLimited(): PurserError {
    const retryAfterSeconds = Math.ceil((this.pausedUntil - this.clock.now()) / SECOND_MS);
    const message = `Polymarket is limiting requests. Try again in ${retryAfterSeconds} seconds.`;
    return new PurserError('rate_limited', 'polymarket_rate_limited', message, { retryAfterSeconds });
  }
}

async function download(url: string): Promise<{ response: Response; body: Buffer }> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url, { signal: deadline.signal });
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      bytes += chunk.length;
      if (bytes > MAX_REPLY_BYTES) throw failure(`sent a reply that is too large. ${CHECK_ADDRESS}`);
      chunks.push(chunk);
    }
    return { response, body: Buffer.concat(chunks) };
  } catch (error) {
    if (error instanceof PurserError) throw error;
    throw failure(
      `${deadline.signal.aborted ? 'did not answer in time' : 'could not be reached'}. ${CHECK_ADDRESS}`,
    );
  } finally {
    clearTimeout(timer);
  }
}

function jsonOf(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString('utf8'));
  } catch {
    return undefined;
  }
}

/** `Retry-After` holds seconds or a date. */
function waitMs(retryAfter: string, now: number): number {
  const asked = /^\d+(\.\d+)?$/.test(retryAfter)
    ? Number(retryAfter) * SECOND_MS
    : Date.parse(retryAfter) - now;
  return Number.isNaN(asked) ? DEFAULT_WAIT_MS : Math.min(Math.max(asked, SECOND_MS), HOUR_MS);
}

export function failure(what: string): PurserError {
  return new PurserError('upstream', 'polymarket_failed', `Polymarket ${what}`);
}
