import type { FieldMessage, JsonObject, WorkflowDefinition } from '@purser/shared-types';
import { z } from 'zod';
import { spellPath } from '../../catalog/workflows/index.js';
import { isJsonObject } from '../../platform/validation/index.js';

const fields = z.record(z.string(), z.unknown());
const change = { set: fields.default({}), unset: z.array(z.string()).default([]) };
const index = z.int().min(0);

export const editSchema = z.discriminatedUnion('op', [
  z.strictObject({ op: z.literal('update_step'), id: z.string(), ...change }),
  z.strictObject({ op: z.literal('add_step'), after: z.string().nullable(), step: fields }),
  z.strictObject({ op: z.literal('remove_step'), id: z.string() }),
  z.strictObject({ op: z.literal('update_trigger'), index, ...change }),
  z.strictObject({ op: z.literal('add_trigger'), trigger: fields }),
  z.strictObject({ op: z.literal('remove_trigger'), index }),
  z.strictObject({
    op: z.literal('update_settings'),
    set: z
      .strictObject({ name: z.unknown(), description: z.unknown(), notifications: z.unknown() })
      .partial(),
  }),
]);
export type Edit = z.output<typeof editSchema>;

const MAX_EDITS = 200;
const editsSchema = z.strictObject({
  edits: z
    .array(editSchema, 'To change a workflow, reply with edits, and never with the whole of it.')
    .max(MAX_EDITS),
});

interface Edited {
  settings: JsonObject;
  steps: JsonObject[];
  /** A removed one leaves a hole, so that each index keeps meaning what the model saw. */
  triggers: (JsonObject | undefined)[];
}

/** The only way in which a refine changes a definition: what no edit names is carried over as it is. */
export function applyEdits(
  base: WorkflowDefinition,
  reply: JsonObject,
): { sent: JsonObject } | { errors: FieldMessage[] } {
  const parsed = editsSchema.safeParse(reply);
  if (!parsed.success) {
    return {
      errors: parsed.error.issues.map(({ path, message }) => ({
        path: spellPath(path),
        code: 'invalid_edit',
        message,
      })),
    };
  }
  const { steps, triggers, ...settings } = base;
  const edited: Edited = {
    settings,
    steps: steps.map((step) => ({ ...step })),
    triggers: triggers.map((each) => ({ ...each })),
  };
  const errors = parsed.data.edits.flatMap((edit, at) => {
    const message = apply(edited, edit);
    return message === undefined ? [] : { path: `edits[${at}]`, code: 'invalid_edit', message };
  });
  if (errors.length > 0) return { errors };
  const left = edited.triggers.filter((trigger) => trigger !== undefined);
  return {
    sent: {
      ...edited.settings,
      steps: edited.steps,
      triggers: left.length > 0 ? left : [{ kind: 'manual' }],
    },
  };
}

/** Says why an edit cannot be made, or makes it. */
function apply({ settings, steps, triggers }: Edited, edit: Edit): string | undefined {
  const placeOf = (id: string): number => steps.findIndex((step) => step.id === id);
  switch (edit.op) {
    case 'update_settings':
      Object.assign(settings, edit.set);
      return undefined;
    case 'add_trigger':
      triggers.push(edit.trigger);
      return undefined;
    case 'update_trigger':
    case 'remove_trigger': {
      const trigger = triggers[edit.index];
      if (!trigger) return `There is no trigger at index ${edit.index}.`;
      triggers[edit.index] = edit.op === 'update_trigger' ? merged(trigger, edit) : undefined;
      return undefined;
    }
    case 'add_step':
      if (edit.after !== null && placeOf(edit.after) === -1) return `There is no step "${edit.after}".`;
      steps.splice(edit.after === null ? 0 : placeOf(edit.after) + 1, 0, edit.step);
      return undefined;
    case 'update_step':
    case 'remove_step': {
      const step = steps[placeOf(edit.id)];
      if (!step) return `There is no step "${edit.id}".`;
      const replacement = edit.op === 'update_step' ? [merged(step, edit)] : [];
      if (replacement.some(({ id }) => id !== edit.id)) return "A step's id cannot be changed.";
      steps.splice(placeOf(edit.id), 1, ...replacement);
      return undefined;
    }
  }
}

/** Objects such as `input` merge too, so that changing one argument cannot lose another. */
export function merged(item: object, { set, unset }: { set: JsonObject; unset: string[] }): JsonObject {
  const before: JsonObject = { ...item };
  const entries = Object.entries({ ...before, ...set }).flatMap(([key, value]): [string, unknown][] => {
    if (unset.includes(key) && !(key in set)) return [];
    const old = unset.includes(key) ? undefined : before[key];
    if (!isJsonObject(old) || !isJsonObject(value)) return [[key, value]];
    const inner = Object.entries({ ...old, ...value }).filter(([name]) => !unset.includes(`${key}.${name}`));
    return [[key, Object.fromEntries(inner)]];
  });
  return Object.fromEntries(entries);
}
