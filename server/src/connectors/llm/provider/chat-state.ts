import type { JsonObject } from '@purser/shared-types';
import { z } from 'zod';
import { isJsonObject } from '../json.js';

/** What servers add to a message or a call, and refuse the next request without. Others they refuse to take back. */
const REPLAYED_FIELDS = ['reasoning_content', 'reasoning', 'reasoning_details', 'extra_content'];
const STREAMED_DETAIL_FIELDS = ['text', 'summary'];

export const chatStateSchema = z.object({
  message: z.record(z.string(), z.unknown()),
  calls: z.array(z.looseObject({ id: z.string() })),
});

/** Adds a delta's replayed fields to those gathered so far. An empty string is kept: DeepSeek wants it back. */
export function gatherFields(gathered: JsonObject, delta: JsonObject): void {
  for (const field of REPLAYED_FIELDS) {
    const [before, piece] = [gathered[field], delta[field]];
    if (piece === undefined || piece === null) continue;
    if (typeof before === 'string' && typeof piece === 'string') gathered[field] = before + piece;
    else if (Array.isArray(piece))
      gathered[field] = piece.reduce(addDetail, Array.isArray(before) ? before : []);
    else gathered[field] = overlay(before, piece);
  }
}

/** OpenRouter streams one block of reasoning as many details, and its signature holds only for the whole. */
function addDetail(details: unknown[], piece: unknown): unknown[] {
  const last = details.at(-1);
  if (isJsonObject(last) && isJsonObject(piece) && last.type === piece.type && last.index === piece.index) {
    const field = STREAMED_DETAIL_FIELDS.find((name) => typeof last[name] === 'string');
    if (field !== undefined) {
      const whole = [last[field], piece[field]].filter((text) => typeof text === 'string').join('');
      return details.with(-1, overlay(last, { ...piece, [field]: whole }));
    }
  }
  details.push(piece);
  return details;
}

function overlay(before: unknown, after: unknown): unknown {
  if (!isJsonObject(before) || !isJsonObject(after))
    return after === '' ? (before ?? after) : (after ?? before);
  const changed = Object.entries(after).map(([key, value]) => [key, overlay(before[key], value)] as const);
  return { ...before, ...Object.fromEntries(changed) };
}
