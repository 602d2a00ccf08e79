import OpenAI from 'openai';
import type { ModelSettings } from '../../../platform/config/index.js';
import { tryJson } from '../json.js';
import { type ProviderReason, reasonIn } from './provider-error.js';

const MAX_ERROR_BODY_BYTES = 64 * 1024;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A client that obeys only `settings`. Retries and timeouts are the caller's, who knows what is safe. */
export function createClient({ baseUrl, apiKey }: ModelSettings): OpenAI {
  const headers = {
    accept: 'text/event-stream',
    'content-type': 'application/json',
    ...(apiKey !== undefined && { authorization: `Bearer ${apiKey}` }),
  };
  return new OpenAI({
    baseURL: baseUrl,
    // The client insists on a key, and adds headers from process.env. Replacing its headers undoes both.
    apiKey: 'unused',
    fetch: async (url, init) => withStandardError(await fetch(url, { ...init, headers })),
    logLevel: 'off',
    maxRetries: 0,
    timeout: LONGEST_TIMER_MS,
  });
}

/** Reads only the beginning of a body that is not the expected stream. */
export async function readReason(response: Response): Promise<ProviderReason> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of chunksOf(response)) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MAX_ERROR_BODY_BYTES) break;
  }
  const text = bytes.toString();
  return reasonIn(tryJson(text) ?? text);
}

export function chunksOf(response: Response): AsyncIterable<Uint8Array> | Uint8Array[] {
  return response.body ?? [];
}

/** The client reads an error body without limit, and discards any that is not shaped like OpenAI's. */
async function withStandardError(response: Response): Promise<Response> {
  if (response.ok) return response;
  const { status, headers } = response;
  return Response.json({ error: await readReason(response) }, { status, headers });
}
