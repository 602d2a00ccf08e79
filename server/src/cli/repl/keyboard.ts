import { untilQuiet } from '../terminal/ask.js';

/** Enter, Tab, a control key that edits or ends a line, or a run of other keys. */
export interface Keys {
  text: string;
  shown: string | undefined;
}

const CTRL_C = '\u0003';
// eslint-disable-next-line no-control-regex
const PIECES = /\r\n|[\r\n\t\u0003\u0004]|[^\r\n\t\u0003\u0004]+/g;

/**
 * Reads the terminal for as long as the REPL lasts, also while a turn is working, and notes with each key what was
 * on the screen when it arrived. Left in the terminal's own buffer, a key would seem to be pressed when it is read.
 */
export class Keyboard {
  onInterrupt: (() => void) | undefined;
  private shown: string | undefined;
  private queue: Keys[] = [];
  private arrivals = 0;
  private ended = false;
  private wake: (() => void) | undefined;

  constructor() {
    // A terminal that has been closed fails every call, with an event.
    process.stdin.on('end', this.end).on('error', this.end);
    process.stdin.setRawMode(true).setEncoding('utf8').on('data', this.receive);
  }

  /** Nothing once the input has ended, or `signal` aborts. */
  async next(signal: AbortSignal): Promise<Keys | undefined> {
    const wake = (): void => this.wake?.();
    signal.addEventListener('abort', wake);
    if (this.queue.length === 0 && !this.ended && !signal.aborted) {
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    signal.removeEventListener('abort', wake);
    this.wake = undefined;
    return signal.aborted || this.ended ? undefined : this.queue.shift();
  }

  async markShown(id: string, signal: AbortSignal): Promise<void> {
    await untilQuiet(() => this.arrivals, signal);
    this.shown = id;
  }

  clearShown(): void {
    this.shown = undefined;
  }

  /** Ctrl-Z, which raw mode turns into a key like any other. */
  suspend(onResume: () => void): void {
    process.once('SIGCONT', () => {
      process.stdin.setRawMode(true);
      onResume();
    });
    process.stdin.setRawMode(false);
    process.kill(process.pid, 'SIGTSTP');
  }

  close(): void {
    process.stdin.off('data', this.receive).pause();
    if (!this.ended) process.stdin.setRawMode(false);
  }

  private readonly receive = (typed: string): void => {
    this.arrivals++;
    const isRead = this.wake !== undefined;
    for (const text of typed.match(PIECES) ?? []) {
      if (text === CTRL_C && !isRead && this.onInterrupt) {
        this.queue = [];
        this.onInterrupt();
      } else {
        this.queue.push({ text, shown: this.shown });
      }
    }
    this.wake?.();
  };

  private readonly end = (): void => {
    this.ended = true;
    this.wake?.();
  };
}
