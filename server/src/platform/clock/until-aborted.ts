import { addAbortListener } from 'node:events';

/** Stops waiting when the signal aborts, so that work which ignores it cannot hold up a cancel or a shutdown. */
export function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const listening = addAbortListener(signal, () => reject(signal.reason as Error));
    void work.then(resolve, reject).finally(() => listening[Symbol.dispose]());
  });
}
