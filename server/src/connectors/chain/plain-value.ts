import type { AbiParameter } from 'abitype';

const MAX_TEXT_LENGTH = 1000;
const MAX_ITEMS = 100;

/** A decoded value as JSON: numbers as decimal strings, addresses and bytes in lower case, a struct as a list. */
export function plainValue(parameter: AbiParameter, value: unknown): unknown {
  const itemType = /^(.+)\[\d*\]$/.exec(parameter.type)?.[1];
  if (itemType !== undefined) {
    return (value as unknown[]).map((item) => plainValue({ ...parameter, type: itemType }, item));
  }
  if ('components' in parameter) {
    const members = Object.values(value as object);
    return parameter.components.map((component, at) => plainValue(component, members[at]));
  }
  if (parameter.type === 'bool' || parameter.type === 'string') return value;
  return String(value).toLowerCase();
}

/** Anyone who calls a contract may choose what its events say, and how much. */
export function bounded(value: unknown): unknown {
  if (Array.isArray(value)) return value.slice(0, MAX_ITEMS).map(bounded);
  if (typeof value !== 'string') return value;
  const text = value.length > MAX_TEXT_LENGTH ? `${value.slice(0, MAX_TEXT_LENGTH)}…` : value;
  return text.replace(/\p{Cc}/gu, ' ').toWellFormed();
}
