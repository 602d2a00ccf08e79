import type { z } from 'zod';
import { type Clock, DAY_MS, MINUTE_MS, SECOND_MS } from '../../../platform/clock/index.js';
import { VERSION } from '../../../platform/config/index.js';
import { codeOf, PurserError } from '../../../platform/errors/index.js';

export interface Reply {
  status: number;
  headers: Headers;
  body: Buffer;
}

export interface SourceOptions {
  /** With any, a redirect is not followed, since it would carry them to another host. */
  credentials?: Record<string, string>;
  timeoutMs?: number;
}

const TIMEOUT_MS = 10 * SECOND_MS;
const MAX_REPLY_MB = 4;
const USER_AGENT = `Mozilla/5.0 (compatible; purser/${VERSION})`;

/** One outside service. Errors name it and never quote a URL or a reply, either of which may hold a key. */
export class HttpSource {
  private pausedUntil = 0;

  constructor(
    readonly name: string,
    private readonly clock: Clock,
    private readonly options: SourceOptions = {},
  ) {}

  /** Gives a reply of any status but 429. After that one, nothing is sent until the service's wait is over. */
  async get(address: string, query?: Record<string, string>): Promise<Reply> {
    if (this.clock.now() < this.pausedUntil) throw this.rateLimited();
    const reply = await this.fetch(query ? `${address}?${new URLSearchParams(query).toString()}` : address);
    if (reply.status === 429) throw this.pause(reply);
    return reply;
  }

  requireSuccess({ status }: Reply): void {
    if (status !== 200) throw this.failure(`answered with HTTP ${status}. Try again later.`);
  }

  parse<Body>(reply: Reply, schema: z.ZodType<Body>): Body {
    this.requireSuccess(reply);
    const parsed = schema.safeParse(jsonOf(reply));
    if (parsed.success) return parsed.data;
    throw this.failure('sent a reply that Purser cannot read. Check its address in the settings.');
  }

  /** Starts the wait that the reply asks for, and gives the error that says so. */
  pause({ headers }: Reply): PurserError {
    const now = this.clock.now();
    this.pausedUntil = Math.max(this.pausedUntil, now + waitMs(headers.get('retry-after') ?? '', now));
    return this.rateLimited();
  }

  failure(what: string): PurserError {
    return new PurserError('upstream', 'market_data_failed', `${this.name} ${what}`);
  }

  private rateLimited(): PurserError {
    const retryAfterSeconds = Math.ceil((this.pausedUntil - this.clock.now()) / SECOND_MS);
    const message = `${this.name} is limiting requests. Try again in ${retryAfterSeconds} seconds.`;
    return new PurserError('rate_limited', 'market_data_rate_limited', message, { retryAfterSeconds });
  }

  private async fetch(url: string): Promise<Reply> {
    const { credentials, timeoutMs = TIMEOUT_MS } = this.options;
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeoutMs);
    try {
      const response = await fetch(url, {
        headers: { 'user-agent': USER_AGENT, ...credentials },
        redirect: credentials ? 'manual' : 'follow',
        signal: deadline.signal,
      });
      return { status: response.status, headers: response.headers, body: await this.read(response) };
    } catch (error) {
      if (error instanceof PurserError) throw error;
      throw this.failure(
        deadline.signal.aborted
          ? `did not answer within ${timeoutMs / SECOND_MS} seconds. Try again later.`
          : `could not be reached${networkCodeOf(error)}. Check the connection, and its address in the settings.`,
      );
    } finally {
      clearTimeout(timer);
    }
  }

  private async read({ body }: Response): Promise<Buffer> {
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
      bytes += chunk.length;
      if (bytes > MAX_REPLY_MB * 1024 * 1024) {
        throw this.failure(`sent more than ${MAX_REPLY_MB} MB. Check its address in the settings.`);
      }
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }
}

/** Undefined when the body is not JSON. */
export function jsonOf({ body }: Reply): unknown {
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
  return Number.isNaN(asked) ? MINUTE_MS : Math.min(Math.max(asked, SECOND_MS), DAY_MS);
}

function networkCodeOf(error: unknown): string {
  const code = codeOf((error as { cause?: unknown }).cause);
  return typeof code === 'string' ? ` (${code})` : '';
}
