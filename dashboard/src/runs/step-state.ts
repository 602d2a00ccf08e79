import type { Run, RunStep } from '@purser/shared-types';

export type StepState = 'running' | 'waiting' | 'done' | 'skipped' | 'failed' | 'cancelled' | 'not_reached';

export function recordOf(run: Run, stepId: string): RunStep | undefined {
  return run.steps.find(({ id }) => id === stepId);
}

export function stateOf(run: Run, stepId: string): StepState {
  const record = recordOf(run, stepId);
  if (!record) return 'not_reached';
  // Only the run is marked as waiting, and it has one open step.
  if (record.status === 'running') return run.status === 'waiting' ? 'waiting' : 'running';
  if (record.status !== 'completed') return record.status;
  const { skipped } = Object(record.output) as { skipped?: unknown };
  return record.kind === 'tool_call' && skipped === true ? 'skipped' : 'done';
}
