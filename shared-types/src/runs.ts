import type { AgentDefinition } from './agents.js';
import type { Actor, JsonObject, RiskTier, RunInput, Timestamp } from './common.js';
import type { FundMove } from './fund-moves.js';
import type { StepKind } from './workflows.js';

/** The id of an agent run's only step, and so the key of its answer in `output`. */
export const ADHOC_STEP_ID = '__adhoc__';

export const RUN_STATUSES = ['queued', 'running', 'waiting', 'completed', 'failed', 'cancelled'] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];

export const TRIGGER_SOURCES = [
  'manual',
  'cron',
  'once',
  'event',
  'price',
  'wallet',
  'contract_event',
  'polymarket',
  'autopilot',
] as const;
export type TriggerSource = (typeof TRIGGER_SOURCES)[number];

export interface StartRunInput {
  input?: RunInput;
}

export interface RunError {
  code: string;
  message: string;
}

export interface Dropped {
  name: string;
  reason: string;
}

export interface Usage {
  input_tokens: number;
  output_tokens: number;
  total_tokens: number;
  /** True when the provider reported no usage for some call, so Purser counted for it. */
  estimated: boolean;
  model_calls: number;
  tool_calls: number;
}

export const STEP_STATUSES = ['running', 'completed', 'failed', 'cancelled'] as const;
export type StepStatus = (typeof STEP_STATUSES)[number];

export interface AgentSnapshot extends AgentDefinition {
  version: number;
}

export interface RunStep {
  id: string;
  kind: StepKind;
  status: StepStatus;
  /** With its templates filled in. */
  input: unknown;
  output: unknown;
  error: RunError | null;
  agent_def_snapshot: AgentSnapshot | null;
  requested_risk_tier: RiskTier | null;
  effective_risk_tier: RiskTier | null;
  active_skills: string[];
  started_at: Timestamp;
  finished_at: Timestamp | null;
}

export interface Run {
  id: string;
  status: RunStatus;
  agent_id: string | null;
  workflow_id: string | null;
  workflow_version: number | null;
  /** Set for a chat turn, which has neither an agent nor a workflow, and for a run that one started. */
  session_id: string | null;
  /** The run whose tool started this one. */
  parent_run_id: string | null;
  trigger_source: TriggerSource;
  trigger_id: string | null;
  /** What the trigger gave, which templates read as `trigger`. */
  trigger: JsonObject | null;
  test: boolean;
  started_by: Actor;
  input: RunInput | null;
  /** Step id to output. */
  output: JsonObject;
  error: RunError | null;
  requested_risk_tier: RiskTier;
  effective_risk_tier: RiskTier;
  dropped_skills: Dropped[];
  dropped_tools: Dropped[];
  usage: Usage;
  steps: RunStep[];
  fund_moves: FundMove[];
  /** From the ledger, whatever the model says: whether any of the run's moves settled. */
  funds_moved: boolean;
  created_at: Timestamp;
  finished_at: Timestamp | null;
}

export const TOOL_CALL_STATUSES = ['queued', 'started', 'waiting', 'ok', 'error', 'denied'] as const;
export type ToolCallStatus = (typeof TOOL_CALL_STATUSES)[number];

export interface ToolCall {
  id: string;
  step_id: string;
  tool: string;
  /** As the model wrote them, which may not be valid JSON. */
  arguments: string;
  status: ToolCallStatus;
  result: unknown;
  fund_move_id: string | null;
  created_at: Timestamp;
  finished_at: Timestamp | null;
}
