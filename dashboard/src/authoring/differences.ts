import type { WorkflowChange, WorkflowDefinition } from '@purser/shared-types';
import { label } from '@/format/words';
import { fieldsOf, inWords, withSchedule } from './fields';

export interface FieldDifference {
  /** Empty for a value that has no fields. */
  name: string;
  before: string | null;
  after: string | null;
}

export interface Difference {
  title: string;
  fate: 'added' | 'removed' | 'changed';
  fields: FieldDifference[];
}

const STEP_PATH = 'steps.';

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function differencesIn(changes: WorkflowChange[]): Difference[] {
  return changes.flatMap(({ path, before, after }) => {
    if (path === 'triggers') return ofTriggers(listOf(before), listOf(after));
    if (path === 'steps')
      return [differenceOf('Order of steps', listOf(before).join(', '), listOf(after).join(', '))];
    const title = path.startsWith(STEP_PATH) ? `Step ${path.slice(STEP_PATH.length)}` : label(path);
    return [differenceOf(title, before, after)];
  });
}

/** What saving `after` over `before` would change. */
export function changesBetween(before: WorkflowDefinition, after: WorkflowDefinition): WorkflowChange[] {
  const stepOf = ({ steps }: WorkflowDefinition, id: string): unknown =>
    steps.find((step) => step.id === id) ?? null;
  const idsOf = ({ steps }: WorkflowDefinition): string[] => steps.map(({ id }) => id);
  const orderOf = (definition: WorkflowDefinition): string[] =>
    idsOf(definition).filter((id) => stepOf(before, id) && stepOf(after, id));
  const settings = [
    'name',
    'description',
    'triggers',
    'notifications',
    'allow_autonomous_fund_moves',
  ] as const;

  return [
    ...settings.map((path) => ({ path, before: before[path], after: after[path] })),
    ...[...new Set([...idsOf(after), ...idsOf(before)])].map((id) => ({
      path: STEP_PATH + id,
      before: stepOf(before, id),
      after: stepOf(after, id),
    })),
    { path: 'steps', before: orderOf(before), after: orderOf(after) },
  ].filter((change) => !same(change.before, change.after));
}

/** Triggers have no ids, so those that stay are set aside and the rest are paired in order. */
function ofTriggers(before: unknown[], after: unknown[]): Difference[] {
  const gone = before.filter((old) => !after.some((each) => same(each, old)));
  const come = after.filter((each) => !before.some((old) => same(each, old)));
  return Array.from({ length: Math.max(gone.length, come.length) }, (_, index) =>
    differenceOf('Trigger', withSchedule(gone[index] ?? null), withSchedule(come[index] ?? null)),
  );
}

function differenceOf(title: string, before: unknown, after: unknown): Difference {
  const [old, now] = [fieldsOf(before), fieldsOf(after)];
  const wordsIn = (fields: Map<string, unknown>, name: string): string | null =>
    fields.has(name) ? inWords(fields.get(name)) : null;
  const fields = [...new Set([...old.keys(), ...now.keys()])]
    .filter((name) => !same(old.get(name), now.get(name)))
    .map((name) => ({ name, before: wordsIn(old, name), after: wordsIn(now, name) }));

  if (before === null) return { title, fate: 'added', fields };
  return { title, fate: after === null ? 'removed' : 'changed', fields };
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
