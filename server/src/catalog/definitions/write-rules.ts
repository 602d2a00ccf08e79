import type { FieldMessage, JsonObject, WorkflowTrigger } from '@purser/shared-types';
import { invalidFields, PurserError } from '../../platform/errors/index.js';

interface OptIn {
  allow_autonomous_fund_moves?: boolean;
  confirm_autonomous_fund_moves?: boolean;
}

export function unconfirmedOptIn(input: OptIn): FieldMessage[] {
  if (input.allow_autonomous_fund_moves !== true || input.confirm_autonomous_fund_moves === true) return [];
  const message = 'Must be true, in the same write or file, to set allow_autonomous_fund_moves.';
  return [{ path: 'confirm_autonomous_fund_moves', code: 'opt_in_not_confirmed', message }];
}

/** A one-off time that has passed is a mistake, unless the definition had it already. */
export function pastTriggers(
  triggers: Partial<WorkflowTrigger>[],
  before: WorkflowTrigger[],
  now: number,
): FieldMessage[] {
  return triggers.flatMap((trigger, index) =>
    trigger.kind === 'once' &&
    Date.parse(trigger.fire_at ?? '') <= now &&
    !before.some((old) => old.kind === 'once' && old.fire_at === trigger.fire_at)
      ? { path: `triggers[${index}].fire_at`, code: 'time_passed', message: 'Must be in the future.' }
      : [],
  );
}

/** What a PATCH asks for as a whole definition, still to be validated. */
export function patched(stored: { id: string }, patch: JsonObject): JsonObject {
  if ((patch.id ?? stored.id) !== stored.id) {
    throw invalidFields([
      { path: 'id', code: 'invalid_value', message: 'Cannot be changed. Create a new one instead.' },
    ]);
  }
  return {
    ...stored,
    ...patch,
    id: stored.id,
    // An opt-in that the patch leaves alone was confirmed when it was made.
    ...(!('allow_autonomous_fund_moves' in patch) && { confirm_autonomous_fund_moves: true }),
  };
}

export function refuseStale({ version }: { version: number }, ifVersions: number[] | undefined): void {
  if (!ifVersions || ifVersions.includes(version)) return;
  const message = `It is now at version ${version}. Read it again, then repeat your change.`;
  throw new PurserError('stale', 'stale_version', message);
}
