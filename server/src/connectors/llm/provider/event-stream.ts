import { createParser } from 'eventsource-parser';
import { PurserError } from '../../../platform/errors/index.js';
import { tryJson } from '../json.js';
import { chunksOf, readReason } from './client.js';
import { connectionLost, malformedReply, replyTooLarge } from './failures.js';

/** Each token comes in a frame of a few hundred bytes, so this is far above any honest reply. */
const MAX_STREAM_MB = 64;

/**
 * The JSON events of a streamed reply. The client's own reader is not used: it has no limit on size, and
 * waits for ever on a server that leaves the socket open after `[DONE]`.
 */
export async function* readEvents(response: Response): AsyncGenerator {
  try {
    if (/html|application\/json/.test(response.headers.get('content-type') ?? '')) {
      throw malformedReply(`it is not an event stream: ${(await readReason(response)).message}`);
    }
    for await (const data of readData(response)) {
      if (data === '[DONE]') return;
      if (data === '') continue;
      const event = tryJson(data);
      if (event === undefined) throw malformedReply(`an event is not JSON: ${data}`);
      yield event;
    }
  } catch (error) {
    throw error instanceof PurserError ? error : connectionLost(error);
  }
}

async function* readData(response: Response): AsyncGenerator<string> {
  const arrived: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => arrived.push(data.trim()) });
  const decoder = new TextDecoder();
  let bytes = 0;
  for await (const chunk of chunksOf(response)) {
    bytes += chunk.length;
    if (bytes > MAX_STREAM_MB * 2 ** 20) throw replyTooLarge(`${MAX_STREAM_MB} MB on the wire`);
    parser.feed(decoder.decode(chunk, { stream: true }));
    yield* arrived.splice(0);
  }
  // Some servers leave out the blank line after their last event. Half an event, though, is only a cut.
  parser.feed('\n\n');
  yield* arrived.filter((data) => tryJson(data) !== undefined);
}
