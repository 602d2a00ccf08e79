import { setImmediate as nextTurn } from 'node:timers/promises';
import { Model, type ModelReply, type ModelRequest, type ReplyOptions } from '../model.js';
import { estimateUsage } from '../tokens.js';
import { nextMessage } from './next-message.js';

/** A few fixed rules in place of a model, so that Purser works with no configuration. */
export class OfflineModel extends Model {
  readonly name = 'offline';

  async reply(request: ModelRequest, { signal, onText }: ReplyOptions): Promise<ModelReply> {
    signal.throwIfAborted();
    const message = nextMessage(request);
    for (const line of message.text.match(/[^\n]+\n*/g) ?? []) {
      onText(line);
      await nextTurn();
      signal.throwIfAborted();
    }
    return { message, usage: estimateUsage(request, message) };
  }
}
