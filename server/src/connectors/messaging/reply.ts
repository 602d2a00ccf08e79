import type { z } from 'zod';
import { SECOND_MS } from '../../platform/clock/index.js';
import type { Attempt } from './sender.js';

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
}

/** What a service says in its own format. */
interface Said {
  reason?: string;
  retryAfterSeconds?: number;
  /** The status by which it says that the address no longer exists. */
  goneStatus?: number;
}

const DEFAULT_WAIT_MS = 5 * SECOND_MS;

/** Undefined when the body is not JSON of that shape. */
export function parseReply<Body>({ text }: Reply, schema: z.ZodType<Body>): Body | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function judgeStatus({ status, headers, text }: Reply, said: Said = {}): Attempt {
  if (status < 300) return { outcome: 'accepted' };
  if (status < 400) {
    return {
      outcome: 'refused',
      reason: `it answered with a redirect (HTTP ${status}), which is never followed`,
    };
  }
  if (status === 429) return { outcome: 'limited', waitMs: waitMsOf(headers, said.retryAfterSeconds) };

  const words = (said.reason ?? (/^\s*</.test(text) ? '' : text)).trim();
  const reason = words === '' ? `HTTP ${status}` : `HTTP ${status}, ${words}`;
  // A proxy gives a 5xx for a request that it has already passed on.
  if (status >= 500) return { outcome: 'unknown', reason };
  return { outcome: 'refused', reason, fault: status === said.goneStatus ? 'gone' : undefined };
}

/** `Retry-After` holds seconds or a date. A date is measured against the server's own clock. */
function waitMsOf(headers: Headers, seconds: number | undefined): number {
  const header = headers.get('retry-after') ?? '';
  const asked = seconds ?? (/^\d+(\.\d+)?$/.test(header) ? Number(header) : undefined);
  const ms =
    asked === undefined ? Date.parse(header) - Date.parse(headers.get('date') ?? '') : asked * SECOND_MS;
  return Number.isNaN(ms) ? DEFAULT_WAIT_MS : Math.max(0, Math.ceil(ms));
}
