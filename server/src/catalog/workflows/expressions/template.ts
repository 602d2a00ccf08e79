import { PurserError } from '../../../platform/errors/index.js';
import { isJsonObject, MAX_JSON_BYTES } from '../../../platform/validation/index.js';
import { compile, type Expression, type Scope } from './expression.js';

/** Plain text and expressions, in order. */
type Part = string | Expression;

const MAX_EXPRESSIONS = 100;

export function isTemplate(value: unknown): value is string {
  return typeof value === 'string' && value.includes('{{');
}

/** A template that renders as exactly this text. */
export function asLiteral(text: string): string {
  return isTemplate(text) ? text.replaceAll('{', '{{ "{" }}') : text;
}

export function parseTemplate(text: string): Part[] {
  const [head = '', ...pieces] = text.split('{{');
  if (pieces.length > MAX_EXPRESSIONS) throw unreadable(`It has more than ${MAX_EXPRESSIONS} expressions.`);
  const parts = pieces.flatMap((piece) => {
    const end = piece.indexOf('}}');
    if (end === -1) throw unreadable('A "{{" is never closed with "}}".');
    return [compile(piece.slice(0, end)), piece.slice(end + 2)];
  });
  return [head, ...parts].filter((part) => part !== '');
}

/** Inside text, anything but a string is written as JSON. What is put in is never expanded again. */
export function renderText(text: string, scope: Scope): string {
  let rendered = '';
  for (const part of parseTemplate(text)) {
    const value = typeof part === 'string' ? part : part.evaluate(scope);
    rendered += typeof value === 'string' ? value : JSON.stringify(value);
    if (rendered.length > MAX_JSON_BYTES) throw tooLarge();
  }
  return rendered;
}

/** Renders every string in a JSON value. A string that is one expression and nothing else keeps that value's type. */
export function render(value: unknown, scope: Scope): unknown {
  let size = 0;
  return mapStrings(value, (text) => {
    const rendered = renderAlone(text, scope);
    size += JSON.stringify(rendered).length;
    if (size > MAX_JSON_BYTES) throw tooLarge();
    return rendered;
  });
}

export function mapStrings(
  value: unknown,
  change: (text: string, path: (string | number)[]) => unknown,
  path: (string | number)[] = [],
): unknown {
  if (typeof value === 'string') return change(value, path);
  if (Array.isArray(value)) return value.map((item, index) => mapStrings(item, change, [...path, index]));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapStrings(item, change, [...path, key])]),
  );
}

function renderAlone(text: string, scope: Scope): unknown {
  const [first, ...rest] = parseTemplate(text.trim());
  if (typeof first !== 'object' || rest.length > 0) return renderText(text, scope);
  const value = first.evaluate(scope);
  // A tool reads null as "left out", and a quantity that is left out can mean "all of it".
  if (value === null) throw new PurserError('invalid', 'missing_value', `${text.trim()} has no value.`);
  return value;
}

function unreadable(message: string): PurserError {
  return new PurserError('invalid', 'invalid_expression', message);
}

function tooLarge(): PurserError {
  return new PurserError('too_large', 'template_too_large', 'The filled-in text is over the limit of 1 MB.');
}
