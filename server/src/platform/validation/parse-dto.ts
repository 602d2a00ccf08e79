import type { Type } from '@nestjs/common';
import type { FieldMessage } from '@purser/shared-types';
import { validateSync } from 'class-validator';
import { invalidFields } from '../errors/index.js';
import { nearest } from './nearest.js';
import { isJsonObject } from './parse-json.js';

export interface Reading {
  path: string;
  errors: FieldMessage[];
  /** In a query string or the environment every value is text, so numbers and flags are read from it. */
  fromText: boolean;
}

/** Turns what was sent into what is validated. */
export type FieldReader = (sent: unknown, reading: Reading) => unknown;

interface Field {
  read: FieldReader;
  keepsNull: boolean;
  ignored: boolean;
}

const FIELDS = Symbol('fields');
const MAX_UNKNOWN_FIELDS = 10;

export function registerField(dto: object, name: string, field: Field): void {
  Reflect.defineMetadata(FIELDS, new Map([...fieldsOf(dto), [name, field]]), dto);
}

export function fieldsOf(dto: object): ReadonlyMap<string, Field> {
  return (Reflect.getMetadata(FIELDS, dto) as Map<string, Field> | undefined) ?? new Map();
}

/** Throws one error that names every wrong field. A field that is `null` counts as left out, unless it keeps it. */
export function parseDto<Dto extends object>(
  dto: Type<Dto>,
  sent: unknown,
  options = { fromText: false },
): Dto {
  const { value, errors } = readFields(dto, sent, options);
  if (errors.length > 0) throw invalidFields(errors);
  return value;
}

/** Like `parseDto`, but gives the errors. The fields that they name hold whatever was sent. */
export function readFields<Dto extends object>(
  dto: Type<Dto>,
  sent: unknown,
  { fromText } = { fromText: false },
): { value: Dto; errors: FieldMessage[] } {
  const errors: FieldMessage[] = [];
  return { value: readDto(dto, sent, { path: '', errors, fromText }), errors };
}

export function readDto<Dto extends object>(dto: Type<Dto>, sent: unknown, reading: Reading): Dto {
  const instance = new dto();
  if (!isJsonObject(sent)) {
    reading.errors.push({ path: reading.path, code: 'invalid_value', message: 'Must be a JSON object.' });
    return instance;
  }

  const fields = fieldsOf(dto);
  const pathOf = (name: string): string => (reading.path === '' ? name : `${reading.path}.${name}`);
  const unknown = Object.keys(sent).filter((name) => !fields.has(name));
  for (const name of unknown.slice(0, MAX_UNKNOWN_FIELDS)) {
    const writable = [...fields].flatMap(([known, { ignored }]) => (ignored ? [] : known));
    const message = `Unknown field. The nearest valid name is "${nearest(name, writable) ?? ''}".`;
    reading.errors.push({ path: pathOf(name.slice(0, 100)), code: 'unknown_field', message });
  }
  for (const [name, { read, keepsNull }] of fields) {
    const value = sent[name];
    if (value === undefined || (value === null && !keepsNull)) continue;
    Reflect.set(instance, name, read(value, { ...reading, path: pathOf(name) }));
  }
  for (const { property, constraints = {} } of validateSync(instance, { stopAtFirstError: true })) {
    const code = 'isDefined' in constraints ? 'missing_field' : 'invalid_value';
    reading.errors.push(
      ...Object.values(constraints).map((message) => ({ path: pathOf(property), code, message })),
    );
  }
  return instance;
}
