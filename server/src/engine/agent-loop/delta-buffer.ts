export interface Delta {
  offset: number;
  text: string;
}

const CHUNK_MS = 250;

/** Gathers a model's tokens into chunks, since each event is a row. */
export class DeltaBuffer {
  private offset = 0;
  private text = '';
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly onChunk: (delta: Delta) => void) {}

  add(text: string): void {
    this.text += text;
    this.timer ??= setTimeout(() => {
      const delta = this.take();
      if (delta) this.onChunk(delta);
    }, CHUNK_MS);
  }

  /** Gives what has not been passed on, and stops the timer. */
  take(): Delta | undefined {
    clearTimeout(this.timer);
    const { offset, text } = this;
    this.timer = undefined;
    this.offset += text.length;
    this.text = '';
    return text === '' ? undefined : { offset, text };
  }
}
