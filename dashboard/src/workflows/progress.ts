import type { FundMove, Run, RunStep } from '@purser/shared-types';
import type { Branch } from './links';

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

export function tookBranch(run: Run, stepId: string, branch: Branch): boolean {
  const record = recordOf(run, stepId);
  return record?.status === 'completed' && (branch === 'next' || record.output === (branch === 'then'));
}

/** Steps run one at a time, so a move is of the last step that began before it. That outlasts the run's events. */
export function movesOf(run: Run, stepId: string): FundMove[] {
  return run.fund_moves.filter(
    ({ created_at }) =>
      run.steps.findLast(({ started_at }) => Date.parse(started_at) <= Date.parse(created_at))?.id === stepId,
  );
}
