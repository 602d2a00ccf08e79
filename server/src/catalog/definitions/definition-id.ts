import { createHash } from 'node:crypto';
import slugify from '@sindresorhus/slugify';
import type { TextOptions } from '../../platform/validation/index.js';

const MAX_ID_LENGTH = 64;

export const ID_FIELD: TextOptions = {
  optional: true,
  maxLength: MAX_ID_LENGTH,
  description: 'Derived from `name` if left out.',
  format: {
    pattern: /^[a-z0-9][a-z0-9._-]*$/,
    hint: 'Must be lower-case letters, digits, hyphens, underscores and dots, starting with a letter or digit.',
  },
};

/** A name with no Latin spelling gets an id from its hash, so that its file loads under the same id each time. */
export function idFromName(name: string, kind: 'agent' | 'workflow'): string {
  const slug = slugify(name, { decamelize: false }).slice(0, MAX_ID_LENGTH).replace(/-$/, '');
  return slug || `${kind}-${createHash('sha256').update(name).digest('hex').slice(0, 8)}`;
}

export function numbered(id: string, count: number): string {
  const suffix = `-${count}`;
  return id.slice(0, MAX_ID_LENGTH - suffix.length) + suffix;
}
