import type { FieldMessage, Page, Problem } from '@purser/shared-types';

export type Query = Record<string, string | number | boolean | null | undefined>;

export interface RequestOptions {
  query?: Query;
  /** A `Blob` goes as it is, so that the server reads a person's file byte for byte. */
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

const MAX_PAGE_SIZE = 500;

/** The server's refusal. `status` is 0 when no answer came, so a write may or may not have happened. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly errors: FieldMessage[];

  constructor({ status, code, detail, errors = [] }: Omit<Problem, 'title'>) {
    super(detail);
    this.status = status;
    this.code = code;
    this.errors = errors;
  }
}

const NO_FIELDS: FieldMessage[] = [];

/** What the server said of single fields, for a form to show beside them. */
export function fieldErrors(error: Error | null): FieldMessage[] {
  return error instanceof ApiError ? error.errors : NO_FIELDS;
}

export function urlOf(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => (value ?? '') !== '');
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return search ? `${path}?${search}` : path;
}

/** A template tag that keeps each value within one segment of the path. */
export function route(parts: TemplateStringsArray, ...values: string[]): string {
  return String.raw(parts, ...values.map(encodeURIComponent));
}

export async function send(method: Method, path: string, options: RequestOptions = {}): Promise<Response> {
  const { query, body, headers, signal } = options;
  const response = await fetch(urlOf(path, query), {
    method,
    signal,
    headers: { ...(body !== undefined && { 'Content-Type': 'application/json' }), ...headers },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch((error: unknown) => {
    throw signal?.aborted ? error : noAnswer();
  });
  if (response.ok) return response;
  // Anything else comes from a proxy in front of a server that is down.
  const fromPurser = response.headers.get('Content-Type')?.includes('application/problem+json');
  throw fromPurser ? new ApiError((await response.json()) as Problem) : noAnswer();
}

export async function request<Reply>(method: Method, path: string, options?: RequestOptions): Promise<Reply> {
  return (await (await send(method, path, options)).json()) as Reply;
}

/** Every page of a list that people write by hand, and so stays short. */
export async function everyItem<Item>(path: string, query?: Query): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | null = null;
  do {
    const page: Page<Item> = await request('GET', path, {
      query: { ...query, cursor, limit: MAX_PAGE_SIZE },
    });
    items.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor !== null);
  return items;
}

function noAnswer(): ApiError {
  const detail = 'The server did not answer. Check that Purser is running.';
  return new ApiError({ status: 0, code: 'no_answer', detail });
}
