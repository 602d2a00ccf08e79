import type { JsonObject } from '@purser/shared-types';
import type { Command } from 'commander';
import { messageOf } from '../../platform/errors/index.js';

/** Reads a JSON object from the command line. Anything else is wrong usage of the argument called `name`. */
export async function parseObject(
  command: Command,
  name: string,
  text: string | undefined,
): Promise<JsonObject | undefined> {
  if (text === undefined) return undefined;
  const { isJsonObject, parseJson } = await import('../../platform/validation/index.js');
  let value: unknown;
  try {
    value = parseJson(text);
  } catch (error) {
    command.error(`error: ${name}: ${messageOf(error)}`);
  }
  if (!isJsonObject(value)) command.error(`error: ${name}: Must be an object, such as {"symbol":"ETH"}.`);
  return value;
}
