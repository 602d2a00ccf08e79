import { type EventSourceMessage, EventSourceParserStream } from 'eventsource-parser/stream';

/** `EventSource` cannot send `Last-Event-ID` on its first request, nor tell why it failed, so streams use `fetch`. */
export async function* eventsOf({ body }: Response): AsyncGenerator<EventSourceMessage> {
  if (!body) return;
  const reader = body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}
