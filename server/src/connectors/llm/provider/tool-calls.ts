import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { isJsonObject, tryJson } from '../json.js';
import type { ModelMessage, ModelToolCall } from '../model.js';
import { malformedReply, replyTooLarge } from './failures.js';

const MAX_CALLS_PER_REPLY = 128;
const MAX_NAME_LENGTH = 64;
/** Mistral accepts no other length. */
const MADE_UP_ID_LENGTH = 9;

/** Some servers send the parsed object in place of its text. */
export const argumentsSchema = z.union([
  z.string(),
  z.record(z.string(), z.unknown()).transform((value) => JSON.stringify(value)),
]);

export function checkCallCount(count: number): void {
  if (count > MAX_CALLS_PER_REPLY) throw replyTooLarge(`${MAX_CALLS_PER_REPLY} tool calls`);
}

/** Makes up an id where the provider gave none, or one that an earlier call of the reply has. */
export function acceptCall(call: ModelToolCall, earlier: ModelToolCall[]): ModelToolCall {
  if (call.name === '') throw malformedReply('a tool call has no name');
  const isUsable = call.id !== '' && earlier.every(({ id }) => id !== call.id);
  const id = isUsable ? call.id : randomBytes(MADE_UP_ID_LENGTH).toString('hex').slice(0, MADE_UP_ID_LENGTH);
  return { id, name: call.name, arguments: call.arguments };
}

/**
 * Providers refuse a whole request over an empty reply, an illegal tool name or broken arguments in its history,
 * even ones that they wrote. The model still sees its mistake, and the stored message stays as it was written.
 */
export function sendableHistory(messages: ModelMessage[]): ModelMessage[] {
  return messages.flatMap((message): ModelMessage[] => {
    if (message.role !== 'assistant') return [message];
    if (message.text === '' && message.toolCalls.length === 0) return [];
    return [{ ...message, toolCalls: message.toolCalls.map(sendableCall) }];
  });
}

function sendableCall({ id, name, arguments: written }: ModelToolCall): ModelToolCall {
  const standIn = written.trim() === '' ? {} : { invalid_arguments: written };
  return {
    id,
    name: name.replace(/[^\w-]/g, '_').slice(0, MAX_NAME_LENGTH),
    arguments: isJsonObject(tryJson(written)) ? written : JSON.stringify(standIn),
  };
}
