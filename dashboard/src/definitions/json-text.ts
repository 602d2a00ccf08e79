import type { FieldMessage } from '@purser/shared-types';
import { findNodeAtLocation, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';

export interface Span {
  from: number;
  to: number;
}

export function toText(value: unknown): string {
  return JSON.stringify(value, null, 2);
}

/** Where and why the text is not one JSON object, or nothing. */
export function syntaxFault(text: string): (Span & { message: string }) | undefined {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { disallowComments: true });
  const [first] = errors;
  if (!first)
    return tree?.type === 'object' ? undefined : { from: 0, to: 1, message: 'Must be a JSON object.' };
  const line = text.slice(0, first.offset).split('\n').length;
  const fault = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  return {
    from: first.offset,
    to: first.offset + first.length,
    message: `Line ${line} is not JSON: ${fault}.`,
  };
}

/** The text that a message is about. For a field that is missing, that is the nearest one around it. */
export function spanOf(text: string, { path }: FieldMessage): Span {
  const tree = parseTree(text);
  const steps = [...path.matchAll(/\[(\d+)\]|[^.[\]]+/g)].map(([name, index]) =>
    index ? Number(index) : name,
  );
  for (let depth = steps.length; tree && depth > 0; depth--) {
    const node = findNodeAtLocation(tree, steps.slice(0, depth));
    if (node) return firstLine(text, node.parent?.type === 'property' ? node.parent : node);
  }
  return { from: 0, to: Math.min(1, text.length) };
}

/**
 * The PATCH that turns `before` into the text: the fields that differ, and null for those that have gone. They are
 * cut from the text, not parsed, so that no digit of an amount is rounded on the way.
 */
export function patchOf(before: object, text: string): Blob {
  const stored = new Map(Object.entries(before));
  const fields = (parseTree(text)?.children ?? []).map(({ offset, length, children }) => ({
    name: String(children?.[0]?.value),
    text: text.slice(offset, offset + length),
  }));
  const isAsStored = ({ name, text }: { name: string; text: string }): boolean =>
    compact(`{${text}}`) === JSON.stringify({ [name]: stored.get(name) as unknown });
  const changed = fields.filter((field) => !isAsStored(field)).map(({ text }) => text);
  const removed = [...stored.keys()].filter((name) => !fields.some((field) => field.name === name));
  return new Blob([`{${[...changed, ...removed.map((name) => `${JSON.stringify(name)}:null`)].join(',')}}`]);
}

function compact(text: string): string {
  return JSON.stringify(JSON.parse(text));
}

function firstLine(text: string, { offset, length }: Node): Span {
  const lineEnd = text.indexOf('\n', offset);
  return { from: offset, to: Math.min(offset + length, lineEnd < 0 ? text.length : lineEnd) };
}
