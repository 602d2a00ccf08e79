import type { StepKind, StepLink } from '@purser/shared-types';

/** As much of a step as its place in the graph needs. While a draft is validated, any of it may be missing. */
export interface Node {
  id?: string;
  kind?: StepKind;
  next?: StepLink;
  then?: StepLink;
  else?: StepLink;
}

export type Branch = 'then' | 'else' | 'next';

export function branchesOf({ kind }: Node): Branch[] {
  return kind === 'condition' ? ['then', 'else'] : ['next'];
}

/** The step that comes after `step` by a branch. Gives nothing where the run ends. */
export function follow<Step extends Node>(steps: Step[], step: Step, branch: Branch): Step | undefined {
  const link = step[branch] === undefined ? step.next : step[branch];
  if (link === undefined) return steps[steps.indexOf(step) + 1];
  return link === null ? undefined : steps.find(({ id }) => id === link);
}

/** `start`, and every step that a run could come to from it without passing `avoiding`. */
export function reachable<Step extends Node>(
  steps: Step[],
  start: Step | undefined,
  avoiding?: Step,
): Set<Step> {
  const found = new Set(start && start !== avoiding ? [start] : []);
  for (const step of found) {
    for (const branch of branchesOf(step)) {
      const next = follow(steps, step, branch);
      if (next && next !== avoiding) found.add(next);
    }
  }
  return found;
}

/** Every step that could run after `step`. It is among them only if it lies on a loop. */
export function after<Step extends Node>(steps: Step[], step: Step): Set<Step> {
  return new Set(branchesOf(step).flatMap((branch) => [...reachable(steps, follow(steps, step, branch))]));
}
