import type { JsonObject } from '@purser/shared-types';
import { describeField, messageOf, PurserError } from '../../platform/errors/index.js';
import { isJsonObject, parseJson } from '../../platform/validation/index.js';
import type { Tool } from './tool.js';

const MAX_ISSUES = 5;

/** Nothing is repaired. No text at all means no arguments, and `null` means left out, as models write them. */
export function parseArguments({ name, parameters }: Tool, text: string): unknown {
  const refuse = (why: string): PurserError =>
    new PurserError('invalid', 'invalid_arguments', `${name} was not run. ${why}`);
  let sent: unknown;
  try {
    sent = text.trim() === '' ? {} : parseJson(text);
  } catch (error) {
    throw refuse(messageOf(error));
  }
  if (!isJsonObject(sent)) throw refuse('Its arguments must be a JSON object.');

  const parsed = parameters.safeParse(withoutNulls(sent));
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues.slice(0, MAX_ISSUES);
  throw refuse(
    issues.map(({ path, message }) => describeField({ path: path.join('.'), message })).join('; '),
  );
}

export function withoutNulls(args: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null));
}
