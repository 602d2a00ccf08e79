import { z } from 'zod';
import type { ModelToolCall } from '../model.js';
import type { AssembledReply, Assembler } from './adapter.js';
import { cutOff, parseEvent, refused } from './failures.js';
import { streamError } from './provider-error.js';
import { acceptCall, argumentsSchema, checkCallCount } from './tool-calls.js';

export const itemSchema = z.looseObject({ type: z.string() });
type Item = z.output<typeof itemSchema>;

const eventSchema = z.object({ type: z.string().optional(), error: z.unknown().optional() });
const textDeltaSchema = z.object({ delta: z.string() });
const itemDoneSchema = z.object({ item: itemSchema });
const endSchema = z.object({
  response: z.object({
    status: z.string().nullish(),
    error: z.unknown().optional(),
    incomplete_details: z.object({ reason: z.string().nullish() }).nullish(),
    output: z.array(itemSchema).nullish(),
    usage: z
      .object({ input_tokens: z.int().nonnegative(), output_tokens: z.int().nonnegative() })
      .optional()
      .catch(undefined),
  }),
});
const callSchema = z.object({ call_id: z.string().nullish(), name: z.string(), arguments: argumentsSchema });
const messageSchema = z.object({
  content: z.array(z.object({ text: z.string().nullish(), refusal: z.string().nullish() })),
});

export class ResponsesAssembler implements Assembler {
  progress: Assembler['progress'] = 'open';
  private items: Item[] = [];
  private hasStreamedText = false;
  private usage: AssembledReply['usage'];

  add(event: unknown): string {
    const { type, error } = parseEvent(eventSchema, event);
    if (error || type === 'error') throw streamError(event);
    switch (type) {
      case 'response.output_text.delta':
        this.hasStreamedText = true;
        return parseEvent(textDeltaSchema, event).delta;
      case 'response.output_item.done':
        this.items.push(parseEvent(itemDoneSchema, event).item);
        return '';
      case 'response.completed':
      case 'response.incomplete':
      case 'response.failed':
        return this.end(type, parseEvent(endSchema, event).response);
      default:
        return '';
    }
  }

  result(): AssembledReply {
    const toolCalls: ModelToolCall[] = [];
    const items = this.items.map((item): Item => {
      if (item.type !== 'function_call') return item;
      const { call_id: id, ...written } = parseEvent(callSchema, item);
      const call = acceptCall({ id: id ?? '', ...written }, toolCalls);
      checkCallCount(toolCalls.push(call));
      const { name, arguments: text, ...rest } = item;
      return { ...rest, call_id: call.id };
    });
    const hasState = items.some(({ type, phase }) => type === 'reasoning' || phase);
    return { toolCalls, state: hasState ? { items } : null, usage: this.usage };
  }

  /** Gives the reply's text where the server streamed none. */
  private end(type: string, response: z.output<typeof endSchema>['response']): string {
    const { error, output, usage, incomplete_details: details } = response;
    if (error) throw streamError(error);
    const status = type === 'response.completed' ? (response.status ?? 'completed') : type;
    if (status !== 'completed') throw cutOff(details?.reason ?? status);

    if (output?.length) this.items = output;
    if (this.items.some((item) => item.status === 'incomplete')) throw cutOff('an item is incomplete');
    if (usage) this.usage = { inputTokens: usage.input_tokens, outputTokens: usage.output_tokens };
    this.progress = 'closed';

    const parts = this.items
      .filter((item) => item.type === 'message')
      .flatMap((item) => parseEvent(messageSchema, item).content);
    const refusal = parts.find((part) => part.refusal)?.refusal;
    if (refusal) throw refused(refusal);
    return this.hasStreamedText ? '' : parts.map(({ text }) => text ?? '').join('');
  }
}
