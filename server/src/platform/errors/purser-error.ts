import { types } from 'node:util';
import type { FieldMessage } from '@purser/shared-types';

export type ErrorKind =
  | 'invalid'
  | 'unauthenticated'
  | 'forbidden'
  | 'not_found'
  | 'conflict'
  | 'stale'
  | 'too_large'
  | 'unsupported_type'
  | 'rate_limited'
  | 'upstream'
  | 'unavailable';

export interface ErrorExtras {
  errors?: FieldMessage[];
  /** On a conflict: the status that stands. */
  currentStatus?: string;
  retryAfterSeconds?: number;
  cause?: unknown;
}

/**
 * A fault whose message is fit to show: it says what was wrong, where, and what to do.
 * Programs rely on `code`, so a code never changes. Any other error is a bug.
 */
export class PurserError extends Error {
  override readonly name = 'PurserError';

  constructor(
    readonly kind: ErrorKind,
    readonly code: string,
    message: string,
    readonly extras: ErrorExtras = {},
  ) {
    super(message, { cause: extras.cause });
  }
}

const MAX_FIELD_ERRORS = 200;
const MAX_DESCRIBED = 20;

export function invalidFields(all: FieldMessage[]): PurserError {
  const errors = all.slice(0, MAX_FIELD_ERRORS);
  return new PurserError('invalid', 'invalid', errors.slice(0, MAX_DESCRIBED).map(describeField).join(' '), {
    errors,
  });
}

export function describeField({ path, message }: FieldMessage): string {
  return path === '' ? message : `${path}: ${message}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error || types.isNativeError(error) ? error.message : String(error);
}

/** The `code` of a system or driver error, such as `ENOENT`. */
export function codeOf(error: unknown): unknown {
  return typeof error === 'object' && error !== null && 'code' in error ? error.code : undefined;
}
