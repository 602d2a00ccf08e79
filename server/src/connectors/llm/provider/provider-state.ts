import type { JsonObject } from '@purser/shared-types';
import { z } from 'zod';
import type { ModelSettings } from '../../../platform/config/index.js';
import type { ModelMessage } from '../model.js';

const labelledStateSchema = z.object({
  api: z.string(),
  host: z.string(),
  model: z.string(),
  state: z.record(z.string(), z.unknown()),
});

/** Records where the state came from, since a stored conversation outlives a change of settings. */
export function labelState(
  state: JsonObject | null,
  { api, baseUrl, name }: ModelSettings,
): JsonObject | null {
  return state && { api, host: new URL(baseUrl).host, model: name, state };
}

/**
 * Takes the label off the provider's own state, and drops another's, which it would refuse.
 * A server that moved, or another model on the same server, is still the same provider.
 */
export function withOwnState(message: ModelMessage, { api, baseUrl, name }: ModelSettings): ModelMessage {
  if (message.role !== 'assistant') return message;
  const stored = labelledStateSchema.safeParse(message.providerState).data;
  const isOwn = stored?.api === api && (stored.host === new URL(baseUrl).host || stored.model === name);
  return { ...message, providerState: isOwn ? stored.state : null };
}
