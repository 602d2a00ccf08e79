import { canAsk } from './ask.js';
import { clean } from './clean.js';
import { isInRepl } from './spelling.js';

const GUTTER = '│ ';
const TAB = '    ';
/** No character before this one takes two cells. Counting too many only breaks a line early. */
const FIRST_WIDE = '\u1100';

/** In the REPL on a terminal, marks each line of a model's text, so that none can pass for a preview or a prompt. */
export class Gutter {
  private column = 0;

  constructor(private readonly stream: NodeJS.WriteStream) {}

  /** Takes the next piece of the text. Long lines are broken here, since the terminal would start the rest unmarked. */
  mark(piece: string): string {
    if (!isInRepl() || !canAsk() || !this.stream.isTTY) return piece;
    const width = this.stream.columns || Infinity;
    let marked = '';
    for (const character of clean(piece).replaceAll('\t', TAB)) {
      const cells = character < FIRST_WIDE ? 1 : 2;
      const overflows = character !== '\n' && this.column > 0 && this.column + cells > width;
      if (overflows) marked += '\n';
      if (overflows || this.column === 0) {
        marked += GUTTER;
        this.column = GUTTER.length;
      }
      marked += character;
      this.column = character === '\n' ? 0 : this.column + cells;
    }
    return marked;
  }
}

export function withGutter(text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return new Gutter(stream).mark(text);
}
