import type { Run } from '@purser/shared-types';
import type { Runnable } from '@/api/client';
import { ownerOf } from '@/definitions/names';
import { setParams, useParam } from '@/ui/use-address';

export interface Suggestion {
  input: string;
  test: boolean;
}

const CLOSED = { run: null, start: null, input: null, test: null };

/** A server refuses an address of many kilobytes. */
const MAX_SUGGESTED_LENGTH = 1000;

/** The drawer shows what the address says, so it survives a reload. `?start=` is the form, and `?run=` a run. */
export const runDrawer = {
  start: ({ kind, id }: Runnable, { input = '', test = false }: Partial<Suggestion> = {}): void => {
    const suggested = input.length > MAX_SUGGESTED_LENGTH ? null : input || null;
    setParams(
      { ...CLOSED, start: `${kind}:${id}`, input: suggested, test: test ? '1' : null },
      { push: true },
    );
  },
  /** So that a reload, or Back and Forward, never turns a test into a real run. */
  markTest: (test: boolean): void => setParams({ test: test ? '1' : null }),
  again: ({ input, test, ...run }: Run): void => {
    runDrawer.start(ownerOf(run), {
      input: typeof input === 'object' && input ? JSON.stringify(input) : (input ?? ''),
      test,
    });
  },
  show: (runId: string, { push = true } = {}): void => setParams({ ...CLOSED, run: runId }, { push }),
  close: (): void => setParams(CLOSED),
};

export function useDrawerAddress(): {
  runId: string | null;
  toStart: Runnable | null;
  suggestion: Suggestion;
} {
  const [, kind, id] = /^(agent|workflow):(.+)$/.exec(useParam('start') ?? '') ?? [];
  return {
    runId: useParam('run'),
    toStart: id === undefined ? null : { kind: kind as Runnable['kind'], id },
    suggestion: { input: useParam('input') ?? '', test: useParam('test') !== null },
  };
}
