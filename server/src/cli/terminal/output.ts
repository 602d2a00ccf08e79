import { styleText } from 'node:util';
import { codeOf } from '../../platform/errors/index.js';
import { EXIT, exitWith } from '../exit.js';
import { clean, toJson } from './clean.js';

export type Style = 'bold' | 'dim' | 'green' | 'red' | 'yellow';

export interface JsonOption {
  json?: boolean;
}

/** A result, on standard output. */
export function print(text: string, style?: Style): void {
  write(process.stdout, text, style, '\n');
}

export function printJson(value: unknown): void {
  print(toJson(value, 2));
}

export function printData<Data>(data: Data, { json }: JsonOption, view: (data: Data) => string): void {
  if (json) printJson(data);
  else print(view(data));
}

/** An empty list leaves standard output empty, so that a script can count lines. */
export function printList<Item>(
  items: Item[],
  options: JsonOption,
  view: (items: Item[]) => string,
  whenEmpty: string,
): void {
  if (items.length === 0 && !options.json) note(whenEmpty);
  else printData(items, options, view);
}

export function printJsonLine(value: unknown): Promise<boolean> {
  return printChunk(`${toJson(value)}\n`);
}

/** Part of a file, unchanged except on a terminal. Waits for the reader to take it. False once there is none. */
export function printChunk(text: string): Promise<boolean> {
  const shown = process.stdout.isTTY ? clean(text) : text;
  return new Promise((resolve) => process.stdout.write(shown, (error) => resolve(!error)));
}

/** Progress, on standard error. */
export function note(text: string, style?: Style): void {
  write(process.stderr, text, style, '\n');
}

export function notePart(text: string, style?: Style): void {
  write(process.stderr, text, style, '');
}

export function warn(text: string): void {
  note(`warning: ${text}`, 'yellow');
}

export function fail(text: string): void {
  note(`error: ${text}`, 'red');
  exitWith(EXIT.failed);
}

/** A reader such as `head` may leave early. Any other lost output, as on a full disk, is a failure. */
export function surviveClosedPipes(): void {
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: Error) => {
    if (codeOf(error) !== 'EPIPE') fail(`Cannot write the output: ${error.message}.`);
  });
}

function write(stream: NodeJS.WriteStream, text: string, style: Style | undefined, end: string): void {
  const safe = clean(text);
  const styled = style && stream.isTTY && stream.hasColors();
  stream.write((styled ? styleText(style, safe, { validateStream: false }) : safe) + end);
}
