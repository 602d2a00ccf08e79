import type { Message } from './message.js';

/** What came of one try. A `reason` is a clause with no full stop, and may still hold a secret. */
export type Attempt =
  | { outcome: 'accepted'; reason?: string }
  /** It may have arrived. */
  | { outcome: 'unknown'; reason: string }
  /** It did not arrive. An address that is `gone` must not be tried again. */
  | { outcome: 'refused'; reason: string; fault?: 'unreachable' | 'busy' | 'gone' }
  | { outcome: 'limited'; waitMs: number };

/** What differs between channels. Order, pace, retries and time limits are the outbox's. */
export interface Sender {
  /** As a person would write it, mid-sentence. */
  name: string;
  /** The least time from one request to the next. */
  gapMs: number;
  timeoutMs: number;
  /** The waits before each new try after a fault. Only for a receiver that drops duplicates. */
  retryWaitsMs?: number[];
  /** The texts to send, in order. */
  split(message: Message): string[];
  /** Sends once, and ends promptly when `signal` aborts. */
  send(part: string, message: Message, signal: AbortSignal): Promise<Attempt>;
}
