import type { AgentDefinition, AgentInput, Trigger } from '@purser/shared-types';

/** What the wizard can change. An agent's other fields are never sent, so they stay as they are. */
export type Fields = Omit<AgentDefinition, 'id' | 'limits' | 'metadata'>;

/** The fields as the form holds them, with the one trigger that it shows. */
export interface Draft extends Omit<Fields, 'description' | 'triggers'> {
  description: string;
  trigger: Trigger;
}

export type Edits = Partial<Draft>;

export const BLANK: Fields = {
  name: '',
  description: null,
  system_prompt: '',
  skill_ids: [],
  tool_names: [],
  tool_sets: [],
  risk_tier_max: 1,
  discovery_mode: 'free_discovery',
  discovery_skill_pool: [],
  triggers: [{ kind: 'manual' }],
  allow_autonomous_fund_moves: false,
  notifications: 'all',
};

const FIELD_NAMES = Object.keys(BLANK) as (keyof Fields)[];

export function isUnattended({ kind }: Trigger): boolean {
  return kind !== 'manual';
}

/** Where among the triggers the form's one is. */
export function shownIndex({ triggers }: Fields): number {
  return Math.max(triggers.findIndex(isUnattended), 0);
}

export function otherTriggers(base: Fields): Trigger[] {
  return base.triggers.filter((trigger, index) => index !== shownIndex(base) && isUnattended(trigger));
}

export function draftOf(base: Fields, edits: Edits = {}): Draft {
  const trigger = base.triggers[shownIndex(base)] ?? { kind: 'manual' };
  return { ...base, description: base.description ?? '', trigger, ...edits };
}

/** The agent as it would be saved. */
export function applied(base: Fields, { description, trigger, ...edits }: Edits): Fields {
  return {
    ...base,
    ...edits,
    ...(edits.name !== undefined && { name: edits.name.trim() }),
    ...(description !== undefined && { description: description.trim() || null }),
    ...(trigger && { triggers: base.triggers.toSpliced(shownIndex(base), 1, trigger) }),
  };
}

/** An opt-in is offered where it has an effect, and wherever one is stored, so that it can be taken back. */
export function offersOptIn(base: Fields, { risk_tier_max, triggers }: Fields): boolean {
  return base.allow_autonomous_fund_moves || (risk_tier_max === 3 && triggers.some(isUnattended));
}

/** Keeps only what differs from `base`. An opt-in that has left the screen is dropped, so none is saved unseen. */
export function settled(base: Fields, edits: Edits): Edits {
  const before = draftOf(base);
  const hidden = offersOptIn(base, applied(base, edits)) ? null : 'allow_autonomous_fund_moves';
  return Object.fromEntries(
    Object.entries(edits).filter(
      ([name, value]) => name !== hidden && differ(value, before[name as keyof Draft]),
    ),
  );
}

export function changedFields(before: Fields, after: Fields): (keyof Fields)[] {
  return FIELD_NAMES.filter((name) => differ(before[name], after[name]));
}

/** The body of a write that turns `before` into `after`. The confirm flag goes only with a new opt-in. */
export function changesOf(before: Fields, after: Fields): Partial<AgentInput> {
  const changes: Partial<Fields> = Object.fromEntries(
    changedFields(before, after).map((name) => [name, after[name]]),
  );
  return changes.allow_autonomous_fund_moves ? { ...changes, confirm_autonomous_fund_moves: true } : changes;
}

function differ(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) !== JSON.stringify(b);
}
