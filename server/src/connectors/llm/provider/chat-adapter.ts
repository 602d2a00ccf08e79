import type { OpenAI } from 'openai';
import type { ModelMessage } from '../model.js';
import type { Adapter } from './adapter.js';
import { ChatAssembler } from './chat-assembler.js';
import { chatStateSchema } from './chat-state.js';

/** Chat Completions, as compatible servers speak it. */
export const chatAdapter: Adapter = {
  send(client, { name, tokenCapField, maxOutputTokens }, { system, messages, tools }, signal) {
    const body: OpenAI.ChatCompletionCreateParamsStreaming = {
      model: name,
      messages: [{ role: 'system', content: system }, ...messages.map(toWire)],
      // An empty list is refused.
      ...(tools.length > 0 && { tools: tools.map((tool) => ({ type: 'function', function: tool })) }),
      [tokenCapField]: maxOutputTokens,
      stream: true,
      stream_options: { include_usage: true },
    };
    return client.chat.completions.create(body, { signal }).asResponse();
  },
  assembler: () => new ChatAssembler(),
};

function toWire(message: ModelMessage): OpenAI.ChatCompletionMessageParam {
  switch (message.role) {
    case 'user':
      return { role: 'user', content: message.text };
    case 'tool':
      return { role: 'tool', tool_call_id: message.callId, content: message.text };
    case 'assistant': {
      const state = chatStateSchema.safeParse(message.providerState).data;
      const calls = message.toolCalls.map(({ id, ...call }) => ({
        ...state?.calls.find((stored) => stored.id === id),
        id,
        type: 'function' as const,
        function: call,
      }));
      return {
        ...state?.message,
        role: 'assistant',
        content: message.text === '' ? null : message.text,
        ...(calls.length > 0 && { tool_calls: calls }),
      };
    }
  }
}
