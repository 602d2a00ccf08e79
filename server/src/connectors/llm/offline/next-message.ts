import type { JsonObject } from '@purser/shared-types';
import type { AssistantMessage, ModelMessage, ModelRequest } from '../model.js';
import { planCalls, type PlannedCall, SKILL_OF_TOOL } from './plan.js';
import { readRequest } from './read-request.js';
import type { Request } from './request.js';
import { wordAnswer } from './word-answer.js';

const ACTIVATE = 'activate_skills';

/**
 * A turn is at most three replies: activate skills, call tools, answer. Which is due is read from the conversation,
 * so a turn survives a restart, and a trade is never proposed twice.
 */
export function nextMessage({ messages, tools }: ModelRequest): AssistantMessage {
  const start = messages.findLastIndex(({ role }) => role === 'user');
  const asked = messages[start];
  const request: Request = asked?.role === 'user' ? readRequest(asked) : { kind: 'unsupported' };
  const plan = planCalls(request);
  const turn = messages.slice(start + 1);
  const called = turn.flatMap((message) => (message.role === 'tool' ? [message.tool] : []));

  if (called.every((tool) => tool === ACTIVATE)) {
    const offered = new Set(tools.map(({ name }) => name));
    const skills = new Set(
      plan.filter(({ tool }) => !offered.has(tool)).map(({ tool }) => SKILL_OF_TOOL[tool]),
    );
    if (skills.size > 0 && called.length === 0 && offered.has(ACTIVATE)) {
      return calling([{ tool: ACTIVATE, args: { skill_ids: [...skills] } }], messages.length);
    }
    const possible = plan.filter(({ tool }) => offered.has(tool));
    if (possible.length > 0) return calling(possible, messages.length);
  }

  const outcomes = plan.map((call) => ({ ...call, result: resultOf(call, turn) }));
  return { role: 'assistant', text: wordAnswer(request, outcomes), toolCalls: [], providerState: null };
}

function calling(calls: { tool: string; args: JsonObject }[], position: number): AssistantMessage {
  const toolCalls = calls.map(({ tool, args }, index) => ({
    id: `offline_${position}_${index}`,
    name: tool,
    arguments: JSON.stringify(args),
  }));
  return { role: 'assistant', text: '', toolCalls, providerState: null };
}

function resultOf({ tool, args }: PlannedCall, turn: ModelMessage[]): string | undefined {
  const call = turn
    .flatMap((message) => (message.role === 'assistant' ? message.toolCalls : []))
    .find((made) => made.name === tool && made.arguments === JSON.stringify(args));
  return turn.find((message) => message.role === 'tool' && message.callId === call?.id)?.text;
}
