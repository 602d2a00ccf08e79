import type { WorkflowStep } from '@purser/shared-types';

export type Branch = 'then' | 'else' | 'next';

export function branchesOf({ kind }: WorkflowStep): Branch[] {
  return kind === 'condition' ? ['then', 'else'] : ['next'];
}

/** The step that comes after `step` by a branch, by the server's rule. Nothing where the run ends. */
export function follow(steps: WorkflowStep[], step: WorkflowStep, branch: Branch): WorkflowStep | undefined {
  const own = step.kind === 'condition' ? step[branch] : undefined;
  const link = own === undefined ? step.next : own;
  return link === undefined ? steps[steps.indexOf(step) + 1] : steps.find(({ id }) => id === link);
}
