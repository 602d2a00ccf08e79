import type { OpenAI } from 'openai';
import { z } from 'zod';
import type { AssistantMessage, ModelMessage } from '../model.js';
import type { Adapter } from './adapter.js';
import { itemSchema, ResponsesAssembler } from './responses-assembler.js';

type InputItem = OpenAI.Responses.ResponseInputItem;

const stateSchema = z.object({ items: z.array(itemSchema) });

/** The Responses API, with nothing stored at the provider: each request carries the earlier reasoning. */
export const responsesAdapter: Adapter = {
  send(client, { name, maxOutputTokens }, { system, messages, tools }, signal) {
    const body: OpenAI.Responses.ResponseCreateParamsStreaming = {
      model: name,
      instructions: system,
      input: messages.flatMap(toItems),
      // Strict mode, the default here, would make every optional argument required.
      ...(tools.length > 0 && { tools: tools.map((tool) => ({ type: 'function', ...tool, strict: false })) }),
      max_output_tokens: maxOutputTokens,
      store: false,
      include: ['reasoning.encrypted_content'],
      stream: true,
    };
    return client.responses.create(body, { signal }).asResponse();
  },
  assembler: () => new ResponsesAssembler(),
};

function toItems(message: ModelMessage): InputItem[] {
  switch (message.role) {
    case 'user':
      return [{ role: 'user', content: message.text }];
    case 'tool':
      return [{ type: 'function_call_output', call_id: message.callId, output: message.text }];
    case 'assistant':
      return assistantItems(message);
  }
}

/** A reasoning item is accepted only before the item that followed it, so stored items keep their order and ids. */
function assistantItems({ text, toolCalls, providerState }: AssistantMessage): InputItem[] {
  const calls = toolCalls.map(({ id, ...call }) => ({
    type: 'function_call' as const,
    call_id: id,
    ...call,
  }));
  const stored = stateSchema.safeParse(providerState).data?.items;
  if (stored === undefined) return text === '' ? calls : [{ role: 'assistant', content: text }, ...calls];
  return stored.flatMap((item): InputItem[] =>
    item.type === 'function_call'
      ? calls.filter((call) => call.call_id === item.call_id).map((call) => ({ ...item, ...call }))
      : [item as InputItem],
  );
}
