import { z } from 'zod';
import { tryJson } from './json.js';
import type { ModelMessage } from './model.js';

const cutResultSchema = z.object({
  truncated: z.literal(true),
  original_bytes: z.number(),
  beginning: z.string(),
});

/** A long tool result becomes its beginning, marked as such. Any other message stays as it is. */
export function cutResult(message: ModelMessage, chars: number): ModelMessage {
  if (message.role !== 'tool' || message.text.length <= chars) return message;
  const earlierCut = cutResultSchema.safeParse(tryJson(message.text)).data;
  const text = JSON.stringify({
    truncated: true,
    original_bytes: earlierCut?.original_bytes ?? Buffer.byteLength(message.text),
    beginning: (earlierCut?.beginning ?? message.text).slice(0, chars).toWellFormed(),
  });
  return text.length < message.text.length ? { ...message, text } : message;
}
