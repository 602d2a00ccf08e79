import type { FundMove, JsonObject, Run, RunStep } from '@purser/shared-types';
import { toTimestamp } from '../../platform/clock/index.js';
import { lowestTier } from '../../safety/policy/index.js';
import { addUsage, type AgentTurnRow, mergeDropped, NO_USAGE } from '../agent-loop/index.js';
import type { RunRow, StepRow } from './run.entities.js';

export interface RunParts {
  steps: StepRow[];
  turns: AgentTurnRow[];
  moves: FundMove[];
}

export function toRun(run: RunRow, { steps, turns, moves }: RunParts): Run {
  const {
    workflow_snapshot,
    idempotency_key,
    lease_epoch,
    trigger_payload,
    event_depth,
    created_at,
    finished_at,
    ...fields
  } = run;
  return {
    ...fields,
    trigger: trigger_payload,
    output: outputOf(steps),
    dropped_skills: mergeDropped(...turns.map((turn) => turn.dropped_skills)),
    dropped_tools: mergeDropped(...turns.map((turn) => turn.dropped_tools)),
    usage: turns
      .map((turn) => turn.usage)
      .reduce(addUsage, { ...NO_USAGE, tool_calls: steps.filter(madeCall).length }),
    steps: steps.map((step) =>
      toStep(
        step,
        turns.find(({ step_id }) => step_id === step.step_id),
      ),
    ),
    fund_moves: moves,
    funds_moved: moves.some(({ status }) => status === 'settled'),
    created_at: toTimestamp(created_at),
    finished_at: toTimestamp(finished_at),
  };
}

export function outputOf(steps: StepRow[]): JsonObject {
  const completed = steps.filter(({ status }) => status === 'completed');
  return Object.fromEntries(completed.map(({ step_id, output }) => [step_id, output]));
}

/** A step whose templates could not be filled in has no input, and called nothing. */
function madeCall({ kind, input }: StepRow): boolean {
  return (kind === 'tool_call' || kind === 'send_message') && input !== null;
}

function toStep({ run_id, step_id, position, ...step }: StepRow, turn: AgentTurnRow | undefined): RunStep {
  return {
    id: step_id,
    ...step,
    started_at: toTimestamp(step.started_at),
    finished_at: toTimestamp(step.finished_at),
    agent_def_snapshot: turn?.agent_def_snapshot ?? null,
    requested_risk_tier: turn ? lowestTier(turn.agent_def_snapshot.risk_tier_max) : null,
    effective_risk_tier: turn?.effective_risk_tier ?? null,
    active_skills: turn?.active_skills ?? [],
  };
}
