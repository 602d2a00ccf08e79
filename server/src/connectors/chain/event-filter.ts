import type { JsonObject } from '@purser/shared-types';
import { messageOf, PurserError } from '../../platform/errors/index.js';
import { type EventSignature, faultOfEventSignature, parseEventSignature } from './event-signature.js';
import { parseAddress } from './known-chains.js';

export interface Condition {
  position: number;
  /** Spelled as a decoded argument is: numbers in decimal, addresses and bytes in lower case. */
  value: string | boolean;
}

export function parseEventFilter({ name: event, args }: EventSignature, where: JsonObject): Condition[] {
  return Object.entries(where).map(([name, value]) => {
    const arg = args.find((candidate) => candidate.name === name);
    if (!arg) {
      const names = args.map((candidate) => candidate.name).join(', ');
      const advice = names === '' ? 'It has none: leave the filter out.' : `Use one of: ${names}.`;
      throw invalidFilter(`${event} has no argument ${JSON.stringify(name.slice(0, 50))}. ${advice}`);
    }
    return { position: args.indexOf(arg), value: spell(name, arg.parameter.type, value) };
  });
}

/** Says nothing about a faulty signature, which `faultOfEventSignature` reports. */
export function faultOfEventFilter(event: string, where: JsonObject): string | undefined {
  if (faultOfEventSignature(event) !== undefined) return undefined;
  try {
    parseEventFilter(parseEventSignature(event), where);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function spell(name: string, type: string, value: unknown): string | boolean {
  const refuse = (wanted: string): never => {
    throw invalidFilter(`"${name}" is of the type ${type}, so its value must be ${wanted}.`);
  };
  const [, kind, size = ''] = /^([a-z]+)(\d*)$/.exec(type) ?? [];
  const text = typeof value === 'string' ? value : undefined;
  switch (kind) {
    case 'address':
      return parseAddress(text ?? '') ?? refuse('0x and 40 hexadecimal digits');
    case 'bool':
      if (typeof value === 'boolean') return value;
      return text === 'true' || text === 'false' ? text === 'true' : refuse('true or false');
    case 'string':
      return text ?? refuse('text');
    case 'bytes':
      return text !== undefined && new RegExp(`^0x([\\da-f]{2}){${size || '0,'}}$`, 'i').test(text)
        ? text.toLowerCase()
        : refuse(
            size ? `0x and ${Number(size) * 2} hexadecimal digits` : '0x and pairs of hexadecimal digits',
          );
    case 'int':
    case 'uint':
      return (
        integerOf(value, kind, Number(size)) ??
        refuse('a whole number in its range, in base units. Put one of more than 15 digits in quotes')
      );
    default:
      throw invalidFilter(`"${name}" is of the type ${type}, which a filter cannot compare. Leave it out.`);
  }
}

function integerOf(value: unknown, kind: 'int' | 'uint', bits: number): string | undefined {
  const text = Number.isSafeInteger(value) ? String(value) : value;
  if (typeof text !== 'string' || !/^(-?\d{1,78}|0x[\da-f]{1,64})$/i.test(text)) return undefined;
  const number = BigInt(text);
  const wrapped = kind === 'int' ? BigInt.asIntN(bits, number) : BigInt.asUintN(bits, number);
  return wrapped === number ? number.toString() : undefined;
}

function invalidFilter(message: string): PurserError {
  return new PurserError('invalid', 'invalid_event_filter', message);
}
