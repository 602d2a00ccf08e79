import type { ModelMessage } from '../../connectors/llm/index.js';
import type { ToolCallRow } from '../tool-calls/index.js';
import type { MessageRow } from './agent-loop.entities.js';

/** Only a later turn of a chat can see a call that has not ended. */
const NO_RESULT_YET = JSON.stringify({ status: 'waiting' });

/** Rebuilds what the model sees from rows: each reply, then one result for each of its calls. */
export function conversation(messages: MessageRow[], calls: ToolCallRow[]): ModelMessage[] {
  return messages.flatMap(({ role, turn, text, provider_state }): ModelMessage[] => {
    if (role !== 'assistant') return [{ role: 'user', text, unprompted: role === 'trigger' }];
    const made = calls.filter((call) => call.turn === turn);
    const toolCalls = made.map((call) => ({
      id: call.provider_call_id,
      name: call.tool,
      arguments: call.arguments,
    }));
    return [
      { role, text, toolCalls, providerState: provider_state },
      ...made.map((call): ModelMessage => ({
        role: 'tool',
        callId: call.provider_call_id,
        tool: call.tool,
        text: call.result ?? NO_RESULT_YET,
      })),
    ];
  });
}
