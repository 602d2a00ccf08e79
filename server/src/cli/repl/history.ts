import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decisionIn } from '@purser/shared-types';
import { codeOf, messageOf } from '../../platform/errors/index.js';
import { oneLine } from '../terminal/clean.js';
import { warn } from '../terminal/output.js';

const MAX_LINES = 500;
const MAX_LINE_LENGTH = 2000;

/** What was typed at the prompt. The file is read afresh each time, since several REPLs can share it. */
export class History {
  private readonly file: string;
  private lines: string[] = [];
  private usesFile = true;

  constructor(private readonly dataDir: string) {
    this.file = join(dataDir, 'repl-history');
    this.withFile(() => (this.lines = this.load()));
  }

  newestFirst(): string[] {
    return this.lines.toReversed();
  }

  /** A "yes" is left out, so that Up and Enter never confirm a move. */
  add(text: string): void {
    const line = oneLine(text);
    if (line === '' || line.length > MAX_LINE_LENGTH || decisionIn(line) !== undefined) return;
    const withLine = (lines: string[]): string[] =>
      [...lines.filter((each) => each !== line), line].slice(-MAX_LINES);
    this.lines = withLine(this.lines);
    this.withFile(() => {
      mkdirSync(this.dataDir, { recursive: true, mode: 0o700 });
      writeFileSync(this.file, `${withLine(this.load()).join('\n')}\n`, { mode: 0o600 });
      chmodSync(this.file, 0o600);
    });
  }

  private load(): string[] {
    try {
      return readFileSync(this.file, 'utf8')
        .split('\n')
        .slice(-MAX_LINES - 1)
        .map(oneLine)
        .filter(Boolean);
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return [];
      throw error;
    }
  }

  private withFile(work: () => void): void {
    try {
      if (this.usesFile) work();
    } catch (error) {
      this.usesFile = false;
      warn(`History is not kept: ${messageOf(error)}.`);
    }
  }
}
