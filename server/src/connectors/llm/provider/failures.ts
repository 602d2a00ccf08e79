import type { z } from 'zod';
import { SECOND_MS } from '../../../platform/clock/index.js';
import { codeOf, messageOf, PurserError } from '../../../platform/errors/index.js';

const OUTPUT_CAP_REASONS = new Set(['length', 'model_length', 'max_output_tokens']);

/** Whether the same request might succeed a moment later. */
export function isTransient(error: unknown): error is PurserError {
  return error instanceof PurserError && (error.kind === 'unavailable' || error.kind === 'rate_limited');
}

export function isConnectionLost(error: unknown): boolean {
  return isTransient(error) && error.code === 'model_reply_cut_off';
}

export function unreachable(baseUrl: string, error: unknown): PurserError {
  return new PurserError(
    'unavailable',
    'model_error',
    `Could not reach the model at ${new URL(baseUrl).origin} (${rootCause(error)}). ` +
      'Check that it is running, and OPENAI_BASE_URL.',
  );
}

export function connectionLost(error: unknown): PurserError {
  return new PurserError(
    'unavailable',
    'model_reply_cut_off',
    `The connection to the model broke before its reply was finished (${rootCause(error)}). Try again.`,
  );
}

export function idleTooLong(idleTimeoutMs: number): PurserError {
  return new PurserError(
    'upstream',
    'model_timeout',
    `The model sent nothing for ${idleTimeoutMs / SECOND_MS} s. Try again, or raise PURSER_MODEL_IDLE_SECONDS.`,
  );
}

export function cutOff(reason: string): PurserError {
  const advice = OUTPUT_CAP_REASONS.has(reason)
    ? 'Ask for less, or raise PURSER_MODEL_MAX_OUTPUT_TOKENS.'
    : 'Try again, or reword the request.';
  return new PurserError(
    'upstream',
    'model_reply_cut_off',
    `The model's reply was cut off (${reason}), so none of it was used. ${advice}`,
  );
}

export function refused(reason: string): PurserError {
  return new PurserError(
    'upstream',
    'model_refused',
    `The model refused the request, so reword it: ${reason}`,
  );
}

export function replyTooLarge(limit: string): PurserError {
  return new PurserError(
    'upstream',
    'model_reply_too_large',
    `The model's reply passed the limit of ${limit}, so none of it was used. Ask for less.`,
  );
}

export function malformedReply(fault: string): PurserError {
  return new PurserError(
    'upstream',
    'model_error',
    `The model's reply could not be read. Check OPENAI_BASE_URL and PURSER_MODEL_API. The fault: ${fault}`,
  );
}

export function parseEvent<Schema extends z.ZodType>(schema: Schema, event: unknown): z.output<Schema> {
  const parsed = schema.safeParse(event);
  if (parsed.success) return parsed.data;
  throw malformedReply(
    parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '),
  );
}

/** `fetch` says only "fetch failed" or "terminated", and keeps the reason further down. */
function rootCause(error: unknown): string {
  const cause = typeof error === 'object' && error !== null && 'cause' in error ? error.cause : undefined;
  return cause ? rootCause(cause) : messageOf(error) || String(codeOf(error));
}
