import type { FieldMessage, WorkflowTrigger } from '@purser/shared-types';

export interface Refusals {
  /** For each trigger, with paths within it. */
  ofTriggers: FieldMessage[][];
  ofOptIn: string[];
  /** Those that are about nothing on the form. */
  others: FieldMessage[];
}

/**
 * Finds the field for each of the server's refusals. A tier is refused at its step, but here it is the opt-in that
 * can mend that, or else the trigger that caused it.
 */
export function placeRefusals(
  errors: FieldMessage[],
  triggers: WorkflowTrigger[],
  optInWouldMend: boolean,
): Refusals {
  const refusals: Refusals = { ofTriggers: triggers.map(() => []), ofOptIn: [], others: [] };
  for (const error of errors) {
    const [, index, path = ''] = /^triggers\[(\d+)\]\.?(.*)/.exec(error.path) ?? [];
    const own = refusals.ofTriggers[Number(index)];
    const cause = refusals.ofTriggers[triggers.findIndex(({ kind }) => kind !== 'manual')];
    if (own) own.push({ ...error, path });
    else if (error.code !== 'tier_exceeded' || !cause) refusals.others.push(error);
    // The server's remedy names two JSON fields, which the checkbox stands for.
    else if (optInWouldMend) refusals.ofOptIn.push(error.message.replace(/ Set both .*/, ''));
    else cause.push({ ...error, path: 'kind' });
  }
  return refusals;
}
