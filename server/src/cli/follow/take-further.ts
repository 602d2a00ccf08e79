import { setTimeout as sleep } from 'node:timers/promises';
import type { Run, Timestamp } from '@purser/shared-types';
import { type Api, path } from '../connection/api.js';
import type { Connection } from '../connection/connect.js';
import { whenAborted } from '../terminal/interrupts.js';
import { time } from '../terminal/layout.js';
import { isAtRest, waitsUntil } from './states.js';

interface Patience {
  signal: AbortSignal;
  staysForWaits: boolean;
  onWait?: (until: Timestamp) => void;
}

/** The command holds the data folder while it stays, and no other can use it. */
const MAX_STAY_MS = 60_000;
/** A timer can fire a little before the clock reaches its time. */
const MARGIN_MS = 50;

export function getRun(api: Api, id: string): Promise<Run> {
  return api.get(path`/v1/runs/${id}`);
}

/** Gives the run once this command's own application will take it no further. Throws when `signal` aborts. */
export async function takeFurther(
  { api, idle }: Connection,
  runId: string,
  { signal, staysForWaits, onWait }: Patience,
): Promise<Run> {
  let before: Run | undefined;
  for (;;) {
    await Promise.race([idle?.(), whenAborted(signal)]);
    signal.throwIfAborted();
    const run = await getRun(api, runId);
    // One look is not proof of a stall: a wait can end between the queue going idle and the look.
    if (isAtRest(run) || (run.status === before?.status && run.steps.length === before.steps.length)) {
      return run;
    }
    before = run;

    const until = waitsUntil(run);
    if (until === undefined) continue;
    const leftMs = Math.max(Date.parse(until) - Date.now(), 0);
    if (!staysForWaits || leftMs > MAX_STAY_MS) return run;
    onWait?.(until);
    await sleep(leftMs + MARGIN_MS, undefined, { signal });
  }
}

export function stalledMessage(run: Run): string {
  const until = waitsUntil(run);
  const state = until === undefined ? `is ${run.status}` : `waits until ${time(until)}`;
  return `The run ${state}, and no server is running to take it further. Start "purser serve", and follow it with "purser runs watch ${run.id}".`;
}
