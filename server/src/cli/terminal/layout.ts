import { oneLine } from './clean.js';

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

export function fields(all: Field[]): string {
  return table(all.flatMap(([label, value]) => (value ? [[label, value]] : [])));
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
