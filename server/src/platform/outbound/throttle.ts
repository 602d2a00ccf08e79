import { type Clock, SECOND_MS } from '../clock/index.js';
import { PurserError } from '../errors/index.js';
import type { Reply } from './download.js';

export interface ThrottleOptions {
  /** The service, as errors name it. */
  name: string;
  errorCode: string;
  /** For a reply that does not say how long to wait. */
  defaultWaitMs: number;
  maxWaitMs: number;
}

/** Leaves a service alone after a 429, until the wait that it asks for is over. */
export class Throttle {
  private pausedUntil = 0;

  constructor(
    private readonly clock: Clock,
    private readonly options: ThrottleOptions,
  ) {}

  /** Gives a reply of any status but 429. */
  async send(request: () => Promise<Reply>): Promise<Reply> {
    if (this.clock.now() < this.pausedUntil) throw this.rateLimited();
    const reply = await request();
    if (reply.status === 429) throw this.pause(reply);
    return reply;
  }

  /** Starts the wait that the reply asks for, and gives the error that says so. */
  pause({ headers }: Reply): PurserError {
    const now = this.clock.now();
    this.pausedUntil = Math.max(this.pausedUntil, now + this.waitMs(headers.get('retry-after') ?? '', now));
    return this.rateLimited();
  }

  /** `Retry-After` holds seconds or a date. */
  private waitMs(retryAfter: string, now: number): number {
    const { defaultWaitMs, maxWaitMs } = this.options;
    const asked = /^\d+(\.\d+)?$/.test(retryAfter)
      ? Number(retryAfter) * SECOND_MS
      : Date.parse(retryAfter) - now;
    return Number.isNaN(asked) ? defaultWaitMs : Math.min(Math.max(asked, SECOND_MS), maxWaitMs);
  }

  private rateLimited(): PurserError {
    const { name, errorCode } = this.options;
    const retryAfterSeconds = Math.ceil((this.pausedUntil - this.clock.now()) / SECOND_MS);
    const message = `${name} is limiting requests. Try again in ${retryAfterSeconds} seconds.`;
    return new PurserError('rate_limited', errorCode, message, { retryAfterSeconds });
  }
}
