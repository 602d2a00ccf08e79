import type { JsonObject } from '@purser/shared-types';
import { stripComments } from 'jsonc-parser';
import { isJsonObject, parseJson } from '../../platform/validation/index.js';
import { invalidSkill } from './skill.js';

const STRING_OR_TRAILING_COMMA = /"(?:[^"\\]|\\.)*"?|,(?=\s*[}\]])/g;

/** JSON that may have comments and trailing commas. They are blanked, so a fault keeps its line. */
export function parseLooseJson(text: string): unknown {
  const blankComma = (found: string): string => (found === ',' ? ' ' : found);
  return parseJson(stripComments(text, ' ').replace(STRING_OR_TRAILING_COMMA, blankComma));
}

/**
 * A map, or one written as a JSON string, which is all that the Agent Skills format allows under `metadata`.
 * Keys come back in snake case however they were spelled, and those with no value are left out.
 */
export function toFields(value: unknown): JsonObject {
  const map = typeof value === 'string' ? parseLooseJson(value.trim() === '' ? '{}' : value) : (value ?? {});
  if (!isJsonObject(map)) throw invalidSkill('Must be a map of keys to values.');

  const fields = new Map<string, JsonObject[string]>();
  for (const [written, field] of Object.entries(map)) {
    const key = written.replace(/(?<=[a-z])(?=[A-Z])|[- ]/g, '_').toLowerCase();
    if (fields.has(key)) throw invalidSkill(`"${key}" appears twice. Keep one.`);
    if (field !== null) fields.set(key, field);
  }
  return Object.fromEntries(fields);
}

/** A string where a list is expected holds its items. Any other shape is left for validation to name. */
export function toList(value: unknown, separator: RegExp): unknown {
  const items: unknown = typeof value === 'string' ? value.split(separator) : value;
  if (!Array.isArray(items)) return items;
  const texts = items.map((item: unknown) =>
    typeof item === 'string' || typeof item === 'number' ? String(item).trim() : item,
  );
  return [...new Set(texts)].filter((item) => item !== '');
}
