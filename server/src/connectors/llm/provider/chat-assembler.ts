import type { JsonObject } from '@purser/shared-types';
import { z } from 'zod';
import { tryJson } from '../json.js';
import type { ModelToolCall } from '../model.js';
import type { AssembledReply, Assembler } from './adapter.js';
import { gatherFields } from './chat-state.js';
import { cutOff, parseEvent, refused } from './failures.js';
import { streamError } from './provider-error.js';
import { acceptCall, argumentsSchema, checkCallCount } from './tool-calls.js';

/** Servers have many words for a good finish, so it is the bad ones that are listed. */
const CUT_OFF_REASONS = new Set([
  'length',
  'model_length',
  'content_filter',
  'error',
  'abort',
  'insufficient_system_resource',
]);

const callDeltaSchema = z.looseObject({
  index: z.number().nullish(),
  id: z.string().nullish(),
  function: z.object({ name: z.string().nullish(), arguments: argumentsSchema.nullish() }).nullish(),
});
type CallDelta = z.output<typeof callDeltaSchema>;

const deltaSchema = z.looseObject({
  content: z.string().nullish(),
  refusal: z.string().nullish(),
  tool_calls: z.array(callDeltaSchema).nullish(),
});

const chunkSchema = z.object({
  error: z.unknown().optional(),
  choices: z.array(z.object({ delta: deltaSchema.nullish(), finish_reason: z.string().nullish() })).nullish(),
  usage: z
    .object({ prompt_tokens: z.int().nonnegative(), completion_tokens: z.int().nonnegative() })
    .optional()
    .catch(undefined),
});

interface PartialCall extends ModelToolCall {
  index: number | undefined;
  fields: JsonObject;
}

export class ChatAssembler implements Assembler {
  progress: Assembler['progress'] = 'open';
  private readonly calls: PartialCall[] = [];
  private readonly fields: JsonObject = {};
  private refusal = '';
  private usage: AssembledReply['usage'];

  add(event: unknown): string {
    const { error, choices, usage } = parseEvent(chunkSchema, event);
    if (error) throw streamError(event);
    if (usage) this.usage = { inputTokens: usage.prompt_tokens, outputTokens: usage.completion_tokens };

    const { delta, finish_reason: finish } = choices?.[0] ?? {};
    if (finish && CUT_OFF_REASONS.has(finish)) throw cutOff(finish);
    if (finish) this.progress = 'finished';
    if (!delta) return '';

    gatherFields(this.fields, delta);
    this.refusal += delta.refusal ?? '';
    for (const callDelta of delta.tool_calls ?? []) this.addToCall(callDelta);
    return delta.content ?? '';
  }

  result(): AssembledReply {
    if (this.refusal !== '') throw refused(this.refusal);
    const toolCalls: ModelToolCall[] = [];
    const calls: JsonObject[] = [];
    for (const partial of this.calls) {
      const call = acceptCall(partial, toolCalls);
      toolCalls.push(call);
      if (Object.keys(partial.fields).length > 0) calls.push({ ...partial.fields, id: call.id });
    }
    const hasState = calls.length > 0 || Object.keys(this.fields).length > 0;
    return { toolCalls, state: hasState ? { message: this.fields, calls } : null, usage: this.usage };
  }

  private addToCall(delta: CallDelta): void {
    let call = continuedCall(this.calls, delta);
    if (call === undefined) {
      call = { id: '', name: '', arguments: '', index: delta.index ?? undefined, fields: {} };
      checkCallCount(this.calls.push(call));
    }
    call.id ||= delta.id ?? '';
    call.name ||= delta.function?.name ?? '';
    call.arguments += delta.function?.arguments ?? '';
    gatherFields(call.fields, delta);
  }
}

/** Undefined when the delta opens a new call. Servers omit `index` or `id`, or repeat either across calls. */
function continuedCall(calls: PartialCall[], delta: CallDelta): PartialCall | undefined {
  const atIndex = calls.filter(({ index }) => index === undefined || index === (delta.index ?? index));
  const last = atIndex.at(-1);
  if (last?.id === '' && last.name === '') return last;
  if (delta.id) return atIndex.findLast(({ id }) => id === delta.id);

  const { name, arguments: written } = delta.function ?? {};
  if (!name && !written) return last ?? calls.at(-1);
  if (!name || !last?.name) return last;
  const startsOver = Boolean(written?.trim()) && tryJson(last.arguments) !== undefined;
  return name !== last.name || startsOver ? undefined : last;
}
