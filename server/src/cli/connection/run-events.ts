import { setTimeout as sleep } from 'node:timers/promises';
import { type RunEvent, TERMINAL_RUN_EVENTS } from '@purser/shared-types';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { PurserError } from '../../platform/errors/index.js';
import { note } from '../terminal/output.js';
import { type Api, path, Refusal } from './api.js';

const MAX_ATTEMPTS = 30;
const PAUSE_MS = 1000;

/** A run's events after `afterId`, each once, across lost connections. Ends with the run, or when `signal` aborts. */
export async function* runEvents(
  api: Api,
  runId: string,
  afterId: number,
  signal: AbortSignal,
): AsyncGenerator<RunEvent> {
  let lastId = afterId;
  let attempts = 0;
  for (;;) {
    try {
      const headers = { 'Last-Event-ID': String(lastId) };
      const { body } = await api.open('GET', path`/v1/runs/${runId}/events`, { headers }, signal);
      const messages = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
      attempts = 0;
      for await (const { id, event: type, data } of messages ?? []) {
        const event = { id: Number(id), type, data: JSON.parse(data) as unknown } as RunEvent;
        lastId = event.id;
        yield event;
        if (TERMINAL_RUN_EVENTS.includes(event.type)) return;
      }
    } catch (error) {
      if (error instanceof Refusal && error.problem.status < 500) throw error;
    }

    if (signal.aborted) return;
    if (++attempts === 1) note('The connection dropped. Reconnecting…', 'dim');
    if (attempts > MAX_ATTEMPTS) {
      const message = `Lost the server at ${api.url}. The run is kept: follow it with "purser runs watch ${runId}".`;
      throw new PurserError('unavailable', 'unreachable', message);
    }
    await sleep(PAUSE_MS, undefined, { signal }).catch(() => undefined);
  }
}
