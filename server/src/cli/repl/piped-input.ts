import { createInterface } from 'node:readline';
import type { Entry, Input } from './input.js';

/** Lines that were written before anything was shown, so none of them is an answer to a preview. */
export function pipedInput(leaving: AbortSignal): Input {
  const reader = createInterface({ input: process.stdin, crlfDelay: Infinity, signal: leaving });
  const lines = reader[Symbol.asyncIterator]();
  return {
    isTerminal: false,
    async read(): Promise<Entry> {
      const next = await lines.next();
      return next.done || leaving.aborted
        ? { kind: 'end' }
        : { kind: 'line', text: next.value, shown: undefined };
    },
    markShown: () => Promise.resolve(),
    clearShown: () => undefined,
    onInterrupt: () => undefined,
    close() {
      reader.close();
      process.stdin.destroy();
    },
  };
}
