export interface Interrupts {
  /** Ctrl-C, SIGTERM or a closed terminal. */
  first: AbortSignal;
  /** The person insists. */
  second: AbortSignal;
}

/** npm passes on a Ctrl-C that its child has had already, so one key press can arrive twice. */
const ECHO_MS = 1000;

/** From here on a signal no longer kills the process, which must wind up by itself. */
export function catchInterrupts(): Interrupts {
  const first = new AbortController();
  const second = new AbortController();
  let firstAt: number | undefined;
  const interrupt = (): void => {
    firstAt ??= performance.now();
    first.abort();
    if (performance.now() - firstAt > ECHO_MS) second.abort();
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, interrupt);
  return { first: first.signal, second: second.signal };
}

export function whenAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve();
    else signal.addEventListener('abort', () => resolve(), { once: true });
  });
}

export function isInterruption(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}
