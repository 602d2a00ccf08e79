import { withDeadline } from '../clock/index.js';
import { codeOf, PurserError } from '../errors/index.js';

export interface Reply {
  status: number;
  headers: Headers;
  body: Buffer;
}

/** It holds neither the URL nor the reply, either of which may hold a key. */
export type DownloadFault =
  { kind: 'timeout' } | { kind: 'too_large' } | { kind: 'unreachable'; networkCode: string | undefined };

export interface DownloadOptions extends Pick<RequestInit, 'method' | 'headers' | 'body' | 'redirect'> {
  /** For the whole reply, body included. */
  timeoutMs: number;
  maxBytes: number;
  toError: (fault: DownloadFault) => PurserError;
}

/** One request, bounded in time and size, and never retried. Gives a reply of any status. */
export function download(url: string, options: DownloadOptions): Promise<Reply> {
  const { method, headers, body, redirect, timeoutMs, toError } = options;
  return withDeadline(timeoutMs, undefined, async (signal) => {
    try {
      const response = await fetch(url, { method, headers, body, redirect, signal });
      return { status: response.status, headers: response.headers, body: await readBody(response, options) };
    } catch (error) {
      if (error instanceof PurserError) throw error;
      throw toError(
        signal.aborted ? { kind: 'timeout' } : { kind: 'unreachable', networkCode: networkCodeOf(error) },
      );
    }
  });
}

/** Undefined when the body is not JSON. */
export function jsonOf({ body }: Reply): unknown {
  try {
    return JSON.parse(body.toString('utf8'));
  } catch {
    return undefined;
  }
}

async function readBody({ body }: Response, { maxBytes, toError }: DownloadOptions): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    bytes += chunk.length;
    if (bytes > maxBytes) throw toError({ kind: 'too_large' });
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function networkCodeOf(error: unknown): string | undefined {
  const code = codeOf((error as { cause?: unknown }).cause);
  return typeof code === 'string' ? code : undefined;
}
