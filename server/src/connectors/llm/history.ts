import type { ModelSettings } from '../../platform/config/index.js';
import { cutResult } from './cut-result.js';
import type { ModelMessage, ModelRequest } from './model.js';
import { messageTokens, requestTokens } from './tokens.js';

/** However large the context, every call pays for its history again. */
const MAX_HISTORY_TOKENS = 24_000;
const EARLIER_RESULT_CHARS = 2000;
const SOME_LEFT_OUT =
  'The oldest turns of this conversation are left out. If you need something from them, ask.';

/**
 * Puts as many of the latest exchanges as fit in front of a request's own messages. Each goes in whole or not at all,
 * so every call keeps its result.
 */
export function withHistory(
  request: ModelRequest,
  exchanges: ModelMessage[][],
  model: Pick<ModelSettings, 'contextTokens' | 'maxOutputTokens'> | undefined,
): ModelRequest {
  if (exchanges.length === 0) return request;
  const shortened = { ...request, system: `${request.system}\n\n${SOME_LEFT_OUT}` };
  const free = model ? model.contextTokens - model.maxOutputTokens - requestTokens(shortened) : Infinity;

  let room = Math.min(free, MAX_HISTORY_TOKENS);
  let { messages } = request;
  for (const exchange of exchanges.toReversed()) {
    const cut = exchange.map((message) => cutResult(message, EARLIER_RESULT_CHARS));
    room -= cut.reduce((sum, message) => sum + messageTokens(message), 0);
    if (room < 0) return { ...shortened, messages };
    messages = [...cut, ...messages];
  }
  return { ...request, messages };
}
