import { z } from 'zod';
import { SECOND_MS } from '../../../platform/clock/index.js';
import { type ErrorKind, PurserError } from '../../../platform/errors/index.js';

export interface ProviderReason {
  message: string;
  /** The provider's `code` and `type`. */
  labels: string[];
}

const OUT_OF_CREDIT = 'insufficient_quota';
/** An error inside a stream has no HTTP status of its own, so its label stands in. */
const STATUS_OF_LABEL = new Map([
  ['rate_limit_exceeded', 429],
  ['rate_limit_error', 429],
  ['server_error', 500],
  ['overloaded_error', 503],
]);

const label = z.union([z.string(), z.number().transform(String)]).nullish();
const detailSchema = z.union([
  z.string().transform((message) => ({ message, labels: [] })),
  z.object({ message: z.string(), code: label, type: label }).transform(({ message, code, type }) => ({
    message,
    labels: [code, type].filter((it) => typeof it === 'string'),
  })),
]);
const wrappedSchema = z.object({ error: detailSchema }).transform(({ error }) => error);
/** Gemini wraps its error in a list; vLLM and the Responses stream do not wrap theirs at all. */
const bodySchema = z.union([
  wrappedSchema,
  z.tuple([wrappedSchema]).transform(([first]) => first),
  detailSchema,
]);

export function reasonIn(body: unknown): ProviderReason {
  return bodySchema.safeParse(body).data ?? { message: JSON.stringify(body), labels: [] };
}

export function statusError(status: number, reason: ProviderReason, retryAfterSeconds?: number): PurserError {
  const wait = retryAfterSeconds === undefined ? '' : ` It asks for a wait of ${retryAfterSeconds} s.`;
  return new PurserError(
    kindOf(status, reason),
    'model_error',
    `The model's provider answered ${status}.${wait} ${adviceFor(status, reason)} ${quote(reason)}`,
    { retryAfterSeconds },
  );
}

/** An error that arrived inside a stream that had begun with 200. */
export function streamError(body: unknown): PurserError {
  const reason = reasonIn(body);
  const status =
    reason.labels.map((it) => STATUS_OF_LABEL.get(it) ?? Number(it)).find((it) => it >= 400) ?? 400;
  return new PurserError(
    kindOf(status, reason),
    'model_error',
    `The model's provider failed during its reply. ${adviceFor(status, reason)} ${quote(reason)}`,
  );
}

export function retryAfterSeconds(headers: Headers, nowMs: number): number | undefined {
  const after = headers.get('retry-after') ?? '';
  const seconds = [
    parseFloat(headers.get('retry-after-ms') ?? '') / SECOND_MS,
    parseFloat(after),
    (Date.parse(after) - nowMs) / SECOND_MS,
  ].find(Number.isFinite);
  return seconds === undefined ? undefined : Math.max(0, Math.ceil(seconds));
}

function kindOf(status: number, { labels }: ProviderReason): ErrorKind {
  if (labels.includes(OUT_OF_CREDIT)) return 'upstream';
  if (status === 429) return 'rate_limited';
  return status === 408 || status === 409 || status >= 500 ? 'unavailable' : 'upstream';
}

function adviceFor(status: number, reason: ProviderReason): string {
  if (status === 402 || reason.labels.includes(OUT_OF_CREDIT)) return 'Add credit to the account.';
  if (status === 401 || status === 403) return 'Check OPENAI_API_KEY.';
  if (status === 404) return 'Check PURSER_MODEL, OPENAI_BASE_URL and PURSER_MODEL_API.';
  if (reason.labels.some((it) => it.includes('context'))) return 'Lower PURSER_MODEL_CONTEXT_TOKENS.';
  return kindOf(status, reason) === 'upstream' ? 'Check the model settings.' : 'Try again later.';
}

function quote({ message }: ProviderReason): string {
  return message.trim() === '' ? 'It gave no reason.' : `Its reason: ${message}`;
}
