import { nearest } from '../../../platform/validation/index.js';
import { type Branch, branchesOf, follow, type Node, reachable } from '../graph.js';
import { error, type Finding, warning } from './finding.js';

export function checkLinks(steps: Node[]): Finding[] {
  const live = reachable(steps, steps[0]);
  const broken = steps.flatMap((step, index) => [
    ...duplicateId(steps, step, index),
    ...badLinks(steps, step, index),
  ]);
  if (broken.length > 0) return broken;
  return steps.flatMap((step, index) =>
    live.has(step)
      ? runningOn(steps, step, index)
      : [warning(`steps[${index}]`, 'unreachable_step', 'No step leads to this one, so it never runs.')],
  );
}

export function noSuchStep(id: string, steps: Node[]): string {
  return `There is no step "${id}". The nearest id is "${
    nearest(
      id,
      steps.flatMap((step) => step.id ?? []),
    ) ?? ''
  }".`;
}

function duplicateId(steps: Node[], { id }: Node, index: number): Finding[] {
  const first = steps.findIndex((step) => step.id === id);
  if (id === undefined || first === index) return [];
  return [error(`steps[${index}].id`, 'duplicate_step_id', `steps[${first}] has the id "${id}" already.`)];
}

function badLinks(steps: Node[], step: Node, index: number): Finding[] {
  return (['next', 'then', 'else'] satisfies Branch[]).flatMap((branch) => {
    const link = step[branch];
    if (typeof link !== 'string') return [];
    const path = `steps[${index}].${branch}`;
    const target = steps.findIndex(({ id }) => id === link);
    if (target === -1) return error(path, 'unknown_step', noSuchStep(link, steps));
    // Every loop has a link that points back, so each is reported there and not at all of its steps.
    const loops = target <= index && reachable(steps, steps[target]).has(step);
    return loops ? error(path, 'loop', `This leads back to "${link}", and a workflow has no loops.`) : [];
  });
}

/** A branch that lacks its `"next": null` falls into the other one, and then both run. */
function runningOn(steps: Node[], condition: Node, index: number): Finding[] {
  if (condition.kind !== 'condition') return [];
  return branchesOf(condition).flatMap((branch) => {
    const other = branch === 'then' ? 'else' : 'then';
    const [start, otherStart] = [follow(steps, condition, branch), follow(steps, condition, other)];
    if (!start || !otherStart) return [];
    if (start === otherStart) {
      return branch === 'then'
        ? warning(`steps[${index}]`, 'same_branches', 'Both branches lead to the same step.')
        : [];
    }
    const faller = [...reachable(steps, start)].find(
      (step) => step.next === undefined && follow(steps, step, 'next') === otherStart,
    );
    if (!faller) return [];
    const message = `The "${branch}" branch of "${condition.id ?? ''}" runs on into its "${other}" branch. Set "next" here: null to end, or "${otherStart.id ?? ''}" if that is meant.`;
    return warning(`steps[${steps.indexOf(faller)}].next`, 'branch_runs_on', message);
  });
}
