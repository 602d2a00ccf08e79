import { once } from 'node:events';
import { applyDecorators } from '@nestjs/common';
import { ApiHeader, ApiResponse } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import type { SignedInResponse } from '../auth/index.js';
import { invalidFields } from '../errors/index.js';
import type { StoredEvent } from './event-streams.js';

const HEARTBEAT_MS = 10_000;

/** One that is not stored has no number, and is sent with no id. */
export type SentEvent = Omit<StoredEvent, 'seq'> & { seq?: number };
type Follow = (afterSeq: number, disconnected: AbortSignal) => AsyncIterable<SentEvent>;

/** Sends a stream as server-sent events, from the request's `Last-Event-ID`. */
export async function sendEvents(request: Request, response: Response, follow: Follow): Promise<void> {
  const afterSeq = lastEventId(request);
  const disconnected = disconnection(response);
  response.writeHead(200, {
    'Content-Type': 'text/event-stream; charset=utf-8',
    // These two stop proxies from compressing or buffering, either of which would hold events back.
    'Cache-Control': 'no-cache, no-transform',
    'X-Accel-Buffering': 'no',
  });

  const beat = (): boolean => response.write(': heartbeat\n\n');
  const heartbeat = setInterval(beat, HEARTBEAT_MS);
  beat();
  try {
    for await (const { seq, type, data } of follow(afterSeq, disconnected)) {
      if (disconnected.aborted) break;
      const id = seq === undefined ? '' : `id: ${seq}\n`;
      const flushed = response.write(`${id}event: ${type}\ndata: ${JSON.stringify(data)}\n\n`);
      if (!flushed) await once(response, 'drain', { signal: disconnected });
    }
  } catch (error) {
    if (!disconnected.aborted) throw error;
  } finally {
    clearInterval(heartbeat);
    response.end();
  }
}

/** Aborts when the client has gone, or its token or session ends. Whatever holds a response open must stop on it. */
export function disconnection(response: Response): AbortSignal {
  const gone = new AbortController();
  const { revoked } = response.locals as Partial<SignedInResponse['locals']>;
  if (response.closed || revoked?.aborted) gone.abort();
  revoked?.addEventListener('abort', () => gone.abort());
  response.once('close', () => gone.abort());
  return gone.signal;
}

function lastEventId(request: Request): number {
  const sent = request.get('Last-Event-ID') ?? '';
  if (/^\d{0,9}$/.test(sent)) return Number(sent);
  throw invalidFields([{ path: 'Last-Event-ID', message: 'Must be the id of an event: a whole number.' }]);
}

/** Describes a route that answers with `sendEvents`. */
export function EventStreamReply({ stored } = { stored: true }): MethodDecorator {
  return applyDecorators(
    ...(stored
      ? [ApiHeader({ name: 'Last-Event-ID', required: false, description: 'Start after this event.' })]
      : []),
    ApiResponse({
      status: 200,
      description: 'The stream.',
      content: { 'text/event-stream': { schema: { type: 'string' } } },
    }),
  );
}
