import type { Redactor } from '../../platform/config/index.js';

export interface Delta {
  offset: number;
  text: string;
}

const CHUNK_MS = 250;

/** Gathers a model's tokens into chunks, since each event is a row. No chunk ends in the middle of a secret. */
export class DeltaBuffer {
  private offset = 0;
  private text = '';
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly redactor: Redactor,
    private readonly onChunk: (delta: Delta) => void,
  ) {}

  add(text: string): void {
    this.text += text;
    this.timer ??= setTimeout(() => {
      this.text = this.redactor.text(this.text);
      const delta = this.take(this.redactor.safeLength(this.text));
      if (delta) this.onChunk(delta);
    }, CHUNK_MS);
  }

  /** Gives what has not been passed on, and stops the timer. */
  take(length = this.text.length): Delta | undefined {
    clearTimeout(this.timer);
    const delta = { offset: this.offset, text: this.text.slice(0, length) };
    this.timer = undefined;
    this.offset += length;
    this.text = this.text.slice(length);
    return length === 0 ? undefined : delta;
  }
}
