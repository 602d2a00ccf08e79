import { oneLine, shorten } from './clean.js';

const MAX_PROGRESS_LENGTH = 160;
const MIN_PROSE_WIDTH = 30;

/** A field with no value is left out. */
export type Field = [label: string, value: string | null | undefined | false];

export function table(rows: string[][]): string {
  const cells = rows.map((row) => row.map(oneLine));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  return cells
    .map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '))
    .map((line) => line.trimEnd())
    .join('\n');
}

/** A table whose last column is prose. On a terminal that is too narrow, that column wraps, or goes under its row. */
export function listing(rows: string[][]): string {
  const width = process.stdout.columns || Infinity;
  const whole = table(rows);
  if (whole.split('\n').every((line) => line.length <= width)) return whole;
  const starts = table(rows.map((row) => row.slice(0, -1))).split('\n');
  const margin = starts.reduce((widest, { length }) => Math.max(widest, length), 0) + 2;
  return starts
    .map((start, index) => {
      const prose = oneLine(rows[index]?.at(-1) ?? '');
      if (width - margin >= MIN_PROSE_WIDTH) {
        return start.padEnd(margin) + wrap(prose, width - margin).replaceAll('\n', `\n${' '.repeat(margin)}`);
      }
      return index === 0 || prose === '' ? start : `${start}\n${indent(wrap(prose, width - 2))}`;
    })
    .join('\n');
}

/** Breaks one line at spaces only, so that an id or an address stays whole. */
export function wrap(line: string, width: number = process.stderr.columns || Infinity): string {
  const lines: string[] = [];
  for (const word of line.split(' ')) {
    const last = lines.at(-1);
    if (last === undefined || last.length + 1 + word.length > width) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines.join('\n');
}

export function fields(all: Field[]): string {
  return table(all.flatMap(([label, value]) => (value ? [[label, value]] : [])));
}

/** Shortens progress to one line of the terminal, less a margin for its indent. */
export function fit(text: string, margin: number = 0): string {
  return shorten(text, Math.min(process.stderr.columns || Infinity, MAX_PROGRESS_LENGTH) - margin);
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, '  ');
}

/** In UTC and to the second, as in the audit log and in schedules. */
export function time(timestamp: string): string {
  return `${new Date(timestamp).toISOString().slice(0, 19).replace('T', ' ')} UTC`;
}

export function count(quantity: number, one: string, many: string = `${one}s`): string {
  return `${quantity} ${quantity === 1 ? one : many}`;
}
