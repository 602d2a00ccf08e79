import type { AgentLimits, Usage } from '@purser/shared-types';
import type { ModelUsage } from '../../connectors/llm/index.js';
import { SECOND_MS } from '../../platform/clock/index.js';
import { PurserError } from '../../platform/errors/index.js';
import type { AgentTurnRow } from './agent-loop.entities.js';

export const NO_USAGE: Usage = {
  input_tokens: 0,
  output_tokens: 0,
  total_tokens: 0,
  estimated: false,
  model_calls: 0,
  tool_calls: 0,
};

export function addUsage(a: Usage, b: Usage): Usage {
  return {
    input_tokens: a.input_tokens + b.input_tokens,
    output_tokens: a.output_tokens + b.output_tokens,
    total_tokens: a.total_tokens + b.total_tokens,
    estimated: a.estimated || b.estimated,
    model_calls: a.model_calls + b.model_calls,
    tool_calls: a.tool_calls + b.tool_calls,
  };
}

export function usageOfReply({ inputTokens, outputTokens, estimated }: ModelUsage): Usage {
  const tokens = {
    input_tokens: inputTokens,
    output_tokens: outputTokens,
    total_tokens: inputTokens + outputTokens,
  };
  return { ...tokens, estimated, model_calls: 1, tool_calls: 0 };
}

export function remainingMs({ agent_def_snapshot: { limits }, active_ms }: AgentTurnRow): number {
  return limits.timeout_seconds * SECOND_MS - active_ms;
}

/** Throws if a limit leaves no room for the next model call or tool call. */
export function assertRoomFor(next: 'model_call' | 'tool_call', turn: AgentTurnRow): void {
  const {
    usage,
    agent_def_snapshot: { limits },
  } = turn;
  if (remainingMs(turn) <= 0) throw limitReached('timeout_seconds', limits);
  if (next === 'tool_call') {
    if (usage.tool_calls >= limits.max_tool_calls) throw limitReached('max_tool_calls', limits);
    return;
  }
  if (usage.model_calls >= limits.max_turns) throw limitReached('max_turns', limits);
  if (usage.total_tokens >= limits.max_tokens) throw limitReached('max_tokens', limits);
}

export function limitReached(name: keyof AgentLimits, limits: AgentLimits): PurserError {
  const message = `The run stopped at its limit ${name} (${limits[name]}). Narrow the task, or raise limits.${name} on the agent.`;
  return new PurserError('conflict', 'limit_reached', message);
}
