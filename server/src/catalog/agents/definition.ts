import { createHash } from 'node:crypto';
import type { AgentDefinition, AgentInput, AgentLimits, FieldMessage, Trigger } from '@purser/shared-types';
import slugify from '@sindresorhus/slugify';
import { invalidFields } from '../../platform/errors/index.js';
import { isJsonObject, parseDto } from '../../platform/validation/index.js';
import { whyAboveCeiling } from '../../safety/policy/index.js';
import { AgentInputDto, MAX_ID_LENGTH } from './agent-input.dto.js';

const DEFAULT_LIMITS: AgentLimits = {
  max_turns: 20,
  max_tool_calls: 60,
  max_tokens: 500_000,
  timeout_seconds: 600,
};

/** Every write comes through here: it validates what was sent, fills in the defaults and holds the ceiling. */
export function parseDefinition(sent: unknown): AgentDefinition {
  const input = parseDto(AgentInputDto, sent);
  const definition = withDefaults(input);
  const errors: FieldMessage[] = [];
  if (definition.allow_autonomous_fund_moves && input.confirm_autonomous_fund_moves !== true) {
    const message = 'Must be true, in the same write or file, to set allow_autonomous_fund_moves.';
    errors.push({ path: 'confirm_autonomous_fund_moves', message });
  }
  const tooHigh = whyAboveCeiling(definition, definition.triggers);
  if (tooHigh !== undefined) errors.push({ path: 'risk_tier_max', message: tooHigh });
  if (errors.length > 0) throw invalidFields(errors);
  return definition;
}

/** A field replaces the stored one, except that `limits` merges. `null` restores a default. */
export function patchDefinition(stored: AgentDefinition, patch: unknown): AgentDefinition {
  if (!isJsonObject(patch)) return parseDefinition(patch);
  if ((patch.id ?? stored.id) !== stored.id) {
    throw invalidFields([{ path: 'id', message: 'Cannot be changed. Create a new agent instead.' }]);
  }
  return parseDefinition({
    ...stored,
    ...patch,
    id: stored.id,
    ...(isJsonObject(patch.limits) && { limits: { ...stored.limits, ...patch.limits } }),
    // An opt-in that the patch leaves alone was confirmed when it was made.
    ...(!('allow_autonomous_fund_moves' in patch) && { confirm_autonomous_fund_moves: true }),
  });
}

/** A one-off time that has passed is a mistake, unless the agent had it already. */
export function refusePastTriggers(triggers: Trigger[], before: Trigger[], now: number): void {
  const errors = triggers.flatMap((trigger, index) =>
    trigger.kind === 'once' &&
    Date.parse(trigger.fire_at) <= now &&
    !before.some((old) => old.kind === 'once' && old.fire_at === trigger.fire_at)
      ? { path: `triggers[${index}].fire_at`, message: 'Must be in the future.' }
      : [],
  );
  if (errors.length > 0) throw invalidFields(errors);
}

function withDefaults(input: AgentInput): AgentDefinition {
  return {
    id: input.id ?? idFromName(input.name),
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

/** A name with no Latin spelling gets an id from its hash, so that its file loads as the same agent each time. */
function idFromName(name: string): string {
  const slug = slugify(name, { decamelize: false }).slice(0, MAX_ID_LENGTH).replace(/-$/, '');
  return slug || `agent-${createHash('sha256').update(name).digest('hex').slice(0, 8)}`;
}
