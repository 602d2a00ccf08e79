import { setTimeout as sleep } from 'node:timers/promises';
import {
  type BuildEvent,
  type RunEvent,
  TERMINAL_BUILD_EVENTS,
  TERMINAL_RUN_EVENTS,
} from '@purser/shared-types';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { PurserError } from '../../platform/errors/index.js';
import { note } from '../terminal/output.js';
import { spell } from '../terminal/spelling.js';
import { type Api, path, Refusal } from './api.js';

interface Log {
  route: string;
  lastTypes: readonly string[];
  /** What a person can do once the server is lost. */
  remedy: string;
}

const MAX_ATTEMPTS = 30;
const PAUSE_MS = 1000;

export function runEvents(
  api: Api,
  runId: string,
  afterId: number,
  signal: AbortSignal,
): AsyncGenerator<RunEvent> {
  const remedy = `The run is kept: follow it with "${spell('runs watch')} ${runId}".`;
  const log = { route: path`/v1/runs/${runId}/events`, lastTypes: TERMINAL_RUN_EVENTS, remedy };
  return follow(api, log, afterId, signal);
}

export function buildEvents(api: Api, buildId: string, signal: AbortSignal): AsyncGenerator<BuildEvent> {
  const remedy = `The build is kept: look for its result with "${spell('workflows list')}".`;
  const log = {
    route: path`/v1/workflow-builds/${buildId}/events`,
    lastTypes: TERMINAL_BUILD_EVENTS,
    remedy,
  };
  return follow(api, log, 0, signal);
}

/** The events of one response. */
export async function* eventsIn<Event>({ body }: Response): AsyncGenerator<Event> {
  const messages = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  for await (const { id, event: type, data } of messages ?? []) {
    yield { id: Number(id), type, data: JSON.parse(data) as unknown } as Event;
  }
}

/** A log's events after `afterId`, each once, across lost connections. Ends with the log, or when `signal` aborts. */
async function* follow<Event extends { id: number; type: string }>(
  api: Api,
  { route, lastTypes, remedy }: Log,
  afterId: number,
  signal: AbortSignal,
): AsyncGenerator<Event> {
  let lastId = afterId;
  let attempts = 0;
  for (;;) {
    try {
      const response = await api.open('GET', route, { headers: { 'Last-Event-ID': String(lastId) } }, signal);
      attempts = 0;
      for await (const event of eventsIn<Event>(response)) {
        lastId = event.id;
        yield event;
        if (lastTypes.includes(event.type)) return;
      }
    } catch (error) {
      if (error instanceof Refusal && error.problem.status < 500) throw error;
    }

    if (signal.aborted) return;
    if (++attempts === 1) note('The connection dropped. Reconnecting…', 'dim');
    if (attempts > MAX_ATTEMPTS) {
      throw new PurserError('unavailable', 'unreachable', `Lost the server at ${api.url}. ${remedy}`);
    }
    await sleep(PAUSE_MS, undefined, { signal }).catch(() => undefined);
  }
}
