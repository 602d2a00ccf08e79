import type { FundMove, Run } from '@purser/shared-types';
import { recordOf } from '@/runs/step-state';
import type { Branch } from './links';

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
