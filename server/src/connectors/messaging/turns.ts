import { addAbortListener } from 'node:events';

/** Runs one piece of work at a time, in the order of asking. */
export class Turns {
  /** The first is at work. */
  private readonly line = new Set<() => void>();

  get size(): number {
    return this.line.size;
  }

  /** Work that is aborted while it waits leaves the line at once, and never starts. */
  async take<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    let wake!: () => void;
    const woken = new Promise<void>((resolve) => (wake = resolve));
    const listening = addAbortListener(signal, () => wake());
    this.line.add(wake);
    this.wakeFirst();
    try {
      await woken;
      signal.throwIfAborted();
      return await work();
    } finally {
      listening[Symbol.dispose]();
      this.line.delete(wake);
      this.wakeFirst();
    }
  }

  private wakeFirst(): void {
    const [first] = this.line;
    first?.();
  }
}
