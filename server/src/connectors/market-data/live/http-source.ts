import type { z } from 'zod';
import { type Clock, DAY_MS, MINUTE_MS, SECOND_MS } from '../../../platform/clock/index.js';
import { VERSION } from '../../../platform/config/index.js';
import { PurserError } from '../../../platform/errors/index.js';
import {
  download,
  type DownloadFault,
  jsonOf,
  type Reply,
  Throttle,
} from '../../../platform/outbound/index.js';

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
  private readonly throttle: Throttle;

  constructor(
    readonly name: string,
    clock: Clock,
    private readonly options: SourceOptions = {},
  ) {
    this.throttle = new Throttle(clock, {
      name,
      errorCode: 'market_data_rate_limited',
      defaultWaitMs: MINUTE_MS,
      maxWaitMs: DAY_MS,
    });
  }

  /** Gives a reply of any status but 429. After that one, nothing is sent until the service's wait is over. */
  get(address: string, query?: Record<string, string>): Promise<Reply> {
    const { credentials, timeoutMs = TIMEOUT_MS } = this.options;
    const url = query ? `${address}?${new URLSearchParams(query).toString()}` : address;
    return this.throttle.send(() =>
      download(url, {
        headers: { 'user-agent': USER_AGENT, ...credentials },
        redirect: credentials ? 'manual' : 'follow',
        timeoutMs,
        maxBytes: MAX_REPLY_MB * 1024 * 1024,
        toError: (fault) => this.failure(describeFault(fault, timeoutMs)),
      }),
    );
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
  pause(reply: Reply): PurserError {
    return this.throttle.pause(reply);
  }

  failure(what: string): PurserError {
    return new PurserError('upstream', 'market_data_failed', `${this.name} ${what}`);
  }
}

function describeFault(fault: DownloadFault, timeoutMs: number): string {
  switch (fault.kind) {
    case 'timeout':
      return `did not answer within ${timeoutMs / SECOND_MS} seconds. Try again later.`;
    case 'too_large':
      return `sent more than ${MAX_REPLY_MB} MB. Check its address in the settings.`;
    case 'unreachable': {
      const code = fault.networkCode === undefined ? '' : ` (${fault.networkCode})`;
      return `could not be reached${code}. Check the connection, and its address in the settings.`;
    }
  }
}

/** Just under a minute, so that a watcher which polls each minute gets a new price each time. */
export const PRICE_CACHE_MS = 55_000;
