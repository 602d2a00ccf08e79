export interface Line {
  kind: 'line';
  text: string;
  /** What had been marked as shown when the line's first key was pressed. */
  shown: string | undefined;
}

export type Entry = Line | { kind: 'interrupt'; hadText: boolean } | { kind: 'end' };

export interface ReadOptions {
  /** Ends the read as the end of input does. */
  signal: AbortSignal;
  /** The REPL's own prompt, which has history and completion. */
  main?: boolean;
}

/** Where the REPL's lines come from: a terminal, or a pipe. */
export interface Input {
  readonly isTerminal: boolean;
  read(prompt: string, options: ReadOptions): Promise<Entry>;
  /** Says that the showing `id` is on the screen. Only a line begun after this resolves has it as `shown`. */
  markShown(id: string, signal: AbortSignal): Promise<void>;
  clearShown(): void;
  /** Called for a Ctrl-C that is pressed while nothing is being read. */
  onInterrupt(listener: (() => void) | undefined): void;
  close(): void;
}
