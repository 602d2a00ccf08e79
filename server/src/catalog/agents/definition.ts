import type { AgentDefinition, AgentInput, AgentLimits } from '@purser/shared-types';
import { invalidFields } from '../../platform/errors/index.js';
import { isJsonObject, parseDto } from '../../platform/validation/index.js';
import { whyAboveCeiling } from '../../safety/policy/index.js';
import { idFromName, patched, unconfirmedOptIn } from '../definitions/index.js';
import { AgentInputDto } from './agent-input.dto.js';

export const DEFAULT_LIMITS: AgentLimits = {
  max_turns: 20,
  max_tool_calls: 60,
  max_tokens: 500_000,
  timeout_seconds: 600,
};

/** Every write comes through here: it validates what was sent, fills in the defaults and holds the ceiling. */
export function parseDefinition(sent: unknown): AgentDefinition {
  const input = parseDto(AgentInputDto, sent);
  const definition = withDefaults(input);
  const errors = unconfirmedOptIn(input);
  const tooHigh = whyAboveCeiling(definition, definition.triggers);
  if (tooHigh !== undefined) errors.push({ path: 'risk_tier_max', code: 'tier_exceeded', message: tooHigh });
  if (errors.length > 0) throw invalidFields(errors);
  return definition;
}

/** A field replaces the stored one, except that `limits` merges. `null` restores a default. */
export function patchDefinition(stored: AgentDefinition, patch: unknown): AgentDefinition {
  if (!isJsonObject(patch)) return parseDefinition(patch);
  const limits = isJsonObject(patch.limits) && { limits: { ...stored.limits, ...patch.limits } };
  return parseDefinition({ ...patched(stored, patch), ...limits });
}

function withDefaults(input: AgentInput): AgentDefinition {
  return {
    id: input.id ?? idFromName(input.name, 'agent'),
    name: input.name,
    description: input.description ?? null,
    system_prompt: input.system_prompt,
    skill_ids: input.skill_ids ?? [],
    tool_names: input.tool_names ?? [],
    tool_sets: input.tool_sets ?? [],
    risk_tier_max: input.risk_tier_max ?? 1,
    discovery_mode: input.discovery_mode ?? 'free_discovery',
    discovery_skill_pool: input.discovery_skill_pool ?? [],
    triggers: input.triggers?.map((trigger) => ({ ...trigger })) ?? [{ kind: 'manual' }],
    allow_autonomous_fund_moves: input.allow_autonomous_fund_moves ?? false,
    notifications: input.notifications ?? 'all',
    limits: { ...DEFAULT_LIMITS, ...input.limits },
    metadata: input.metadata ?? {},
  };
}
