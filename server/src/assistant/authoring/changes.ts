import type { WorkflowChange, WorkflowDefinition, WorkflowStep } from '@purser/shared-types';
import { stableStringify } from '../../platform/validation/index.js';

const FIELDS = ['name', 'description', 'triggers', 'notifications', 'allow_autonomous_fund_moves'] as const;

/** Every difference between two definitions. `steps` itself is listed, with the ids, when their order changed. */
export function changesBetween(before: WorkflowDefinition, after: WorkflowDefinition): WorkflowChange[] {
  const ids = new Set([...after.steps, ...before.steps].map(({ id }) => id));
  const step = ({ steps }: WorkflowDefinition, id: string): WorkflowStep | null =>
    steps.find((each) => each.id === id) ?? null;
  const kept = ({ steps }: WorkflowDefinition): string[] =>
    steps.flatMap(({ id }) => (step(before, id) && step(after, id) ? id : []));
  return [
    ...FIELDS.map((path) => ({ path, before: before[path], after: after[path] })),
    ...[...ids].map((id) => ({ path: `steps.${id}`, before: step(before, id), after: step(after, id) })),
    { path: 'steps', before: kept(before), after: kept(after) },
  ].filter((change) => stableStringify(change.before) !== stableStringify(change.after));
}
