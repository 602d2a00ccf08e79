import type { JsonObject, RiskTier } from './common.js';
import type { FundMove } from './fund-moves.js';
import type { RunError, StepStatus, TriggerSource } from './runs.js';

/** Each event's JSON `data`, apart from the `run_id` that all of them carry. */
export interface RunEventData {
  'workflow:started': { trigger_source: TriggerSource; test: boolean; effective_risk_tier: RiskTier };
  'workflow:step': { step_id: string; kind: string; status: StepStatus };
  /** `offset` counts characters within `turn`. It returns to 0 when a model call starts over after a restart. */
  'agent:delta': { step_id: string; turn: number; offset: number; text: string };
  'tool:call': { step_id: string; call_id: string; tool: string; arguments: string };
  'tool:result': { step_id: string; call_id: string; tool: string; ok: boolean; result: unknown };
  'fund:pending': { move: FundMove };
  'fund:updated': { move: FundMove };
  'workflow:completed': { output: JsonObject };
  'workflow:failed': { error: RunError };
  'workflow:cancelled': { reason: string };
}

export type RunEventType = keyof RunEventData;

export type RunEvent = {
  [Type in RunEventType]: { id: number; type: Type; data: RunEventData[Type] & { run_id: string } };
}[RunEventType];

export const TERMINAL_RUN_EVENTS: readonly RunEventType[] = [
  'workflow:completed',
  'workflow:failed',
  'workflow:cancelled',
];
