import type { JsonObject } from '@purser/shared-types';
import type { z } from 'zod';
import { type Clock, MINUTE_MS, SECOND_MS } from '../../../platform/clock/index.js';
import { PurserError } from '../../../platform/errors/index.js';
import {
  download,
  type DownloadFault,
  jsonOf,
  type Reply,
  Throttle,
} from '../../../platform/outbound/index.js';

const TIMEOUT_MS = 10 * SECOND_MS;
const DEFAULT_WAIT_MS = 10 * SECOND_MS;
const MAX_REPLY_BYTES = 8 * 1024 * 1024;
const FAULTS: Record<DownloadFault['kind'], string> = {
  timeout: 'did not answer in time',
  too_large: 'sent a reply that is too large',
  unreachable: 'could not be reached, or dropped the connection',
};

/** Hyperliquid's two endpoints. Each request goes out once: there is no retry, and no redirect is followed. */
export class Api {
  private readonly throttle: Throttle;

  constructor(
    private readonly baseUrl: string,
    clock: Clock,
  ) {
    this.throttle = new Throttle(clock, {
      name: 'Hyperliquid',
      errorCode: 'hyperliquid_rate_limited',
      defaultWaitMs: DEFAULT_WAIT_MS,
      maxWaitMs: MINUTE_MS,
    });
  }

  async info<Body>(request: JsonObject, schema: z.ZodType<Body>): Promise<Body> {
    return read(await this.throttle.send(() => this.post('/info', JSON.stringify(request))), schema);
  }

  /** Not throttled: a leg that is on record as sent would be in doubt if it were held back here. */
  async exchange<Body>(payload: string, schema: z.ZodType<Body>): Promise<Body> {
    return read(await this.post('/exchange', payload), schema);
  }

  private post(path: string, body: string): Promise<Reply> {
    return download(this.baseUrl + path, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body,
      redirect: 'manual',
      timeoutMs: TIMEOUT_MS,
      maxBytes: MAX_REPLY_BYTES,
      toError: ({ kind }) => failure(FAULTS[kind]),
    });
  }
}

function read<Body>(reply: Reply, schema: z.ZodType<Body>): Body {
  if (reply.status !== 200) throw failure(`answered with HTTP ${reply.status}`);
  const parsed = schema.safeParse(jsonOf(reply));
  if (parsed.success) return parsed.data;
  throw failure('sent a reply that Purser cannot read');
}

export function failure(what: string): PurserError {
  return new PurserError('upstream', 'hyperliquid_failed', `Hyperliquid ${what}.`);
}
