import { PurserError } from '../../../platform/errors/index.js';
import { cutResult } from '../cut-result.js';
import type { ModelRequest } from '../model.js';
import { requestTokens } from '../tokens.js';

/** Results this short, such as errors and receipts, are never cut. */
const MIN_KEPT_CHARS = 600;

/**
 * Cuts the longest tool results to one common length, the greatest at which the request fits.
 * No message is dropped, so every call keeps its result.
 */
export function fitContext(request: ModelRequest, budgetTokens: number): ModelRequest {
  if (requestTokens(request) <= budgetTokens) return request;

  const cutTo = (chars: number): ModelRequest => ({
    ...request,
    messages: request.messages.map((message) => cutResult(message, chars)),
  });
  const leastTokens = requestTokens(cutTo(MIN_KEPT_CHARS));
  if (leastTokens > budgetTokens) {
    throw new PurserError(
      'too_large',
      'model_context_exceeded',
      `The request needs about ${leastTokens} tokens even with its tool results cut, and the model has room for ` +
        `${budgetTokens}. Start a new conversation, use fewer skills, or raise PURSER_MODEL_CONTEXT_TOKENS.`,
    );
  }

  let fits = MIN_KEPT_CHARS;
  let tooLong = request.messages.reduce((longest, { text }) => Math.max(longest, text.length), 0);
  while (tooLong - fits > 1) {
    const middle = Math.floor((fits + tooLong) / 2);
    if (requestTokens(cutTo(middle)) <= budgetTokens) fits = middle;
    else tooLong = middle;
  }
  return cutTo(fits);
}
