import { addAbortListener } from 'node:events';

/** Stops waiting when the signal aborts, so that a tool which ignores it cannot hold its run. */
export function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const listening = addAbortListener(signal, () => reject(signal.reason as Error));
    void work.then(resolve, reject).finally(() => listening[Symbol.dispose]());
  });
}
