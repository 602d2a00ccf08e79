import { addAbortListener } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** Every wait that a channel makes, so that tests can skip or end them. */
export abstract class Timers {
  /** Rejects with the signal's reason if it aborts first. */
  abstract pause(ms: number, signal: AbortSignal): Promise<void>;
  /** Gives the function that cancels it. */
  abstract timeout(ms: number, expire: () => void): () => void;
}

export const systemTimers: Timers = {
  pause: (ms, signal) => sleep(ms, undefined, { signal }).catch(() => signal.throwIfAborted()),
  timeout(ms, expire) {
    const timer = setTimeout(expire, ms);
    return () => clearTimeout(timer);
  },
};

/** Gives `work` a signal that aborts with `signal`, or once `ms` have passed. */
export async function within<Result>(
  timers: Timers,
  ms: number,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  signal.throwIfAborted();
  const limit = new AbortController();
  const listening = addAbortListener(signal, () => limit.abort());
  const cancel = timers.timeout(ms, () => limit.abort());
  try {
    return await work(limit.signal);
  } finally {
    cancel();
    listening[Symbol.dispose]();
  }
}
