import type { FieldMessage, JsonObject, RiskTier, Timestamp } from './common.js';
import type { Trigger } from './triggers.js';

export const DISCOVERY_MODES = ['free_discovery', 'constrained', 'scenario_aware'] as const;
export type DiscoveryMode = (typeof DISCOVERY_MODES)[number];

export const NOTIFICATION_LEVELS = ['all', 'failures', 'off'] as const;
export type NotificationLevel = (typeof NOTIFICATION_LEVELS)[number];

export interface AgentLimits {
  max_turns: number;
  max_tool_calls: number;
  max_tokens: number;
  /** Time spent waiting for a person does not count. */
  timeout_seconds: number;
}

/** An agent with every default filled in, as it is exported. */
export interface AgentDefinition {
  id: string;
  name: string;
  description: string | null;
  system_prompt: string;
  skill_ids: string[];
  tool_names: string[];
  tool_sets: string[];
  risk_tier_max: RiskTier;
  discovery_mode: DiscoveryMode;
  discovery_skill_pool: string[];
  triggers: Trigger[];
  allow_autonomous_fund_moves: boolean;
  notifications: NotificationLevel;
  limits: AgentLimits;
  metadata: JsonObject;
}

/** An agent as a person writes it, in a request or a file. */
export interface AgentInput extends Partial<Omit<AgentDefinition, 'limits'>> {
  name: string;
  system_prompt: string;
  limits?: Partial<AgentLimits>;
  /** Must accompany `allow_autonomous_fund_moves: true`. It is never stored. */
  confirm_autonomous_fund_moves?: boolean;
}

export interface Agent extends AgentDefinition {
  version: number;
  /** `api`, or `file:` and an absolute path. */
  source: string;
  archived_at: Timestamp | null;
  created_at: Timestamp;
  updated_at: Timestamp;
}

export interface SavedAgent extends Agent {
  warnings: FieldMessage[];
}

export interface FileMessage {
  file: string;
  message: string;
}

export interface AgentSyncResult {
  /** The ids of the agents whose files are in order, changed or not. */
  loaded: string[];
  archived: string[];
  errors: FileMessage[];
  warnings: FileMessage[];
}

/** Then `tool_names` and `tool_sets` are the whole list, and skills add only their prompts. */
export function hasFixedTools(
  agent: Pick<AgentDefinition, 'discovery_mode' | 'tool_names' | 'tool_sets'>,
): boolean {
  return agent.discovery_mode !== 'free_discovery' && agent.tool_names.length + agent.tool_sets.length > 0;
}
