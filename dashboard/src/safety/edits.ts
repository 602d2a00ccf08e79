import type { Caps, SafetyPolicy } from '@purser/shared-types';
import {
  CAP_FIELDS,
  type Capped,
  keyOf,
  LIMIT_FIELDS,
  type LimitField,
  LIMITS,
  type LimitValue,
} from './limits';

/** What was typed, laid over the policy as it stands. A field that was not touched follows the server. */
export interface Edits {
  texts: Record<string, string>;
  /** The agents and workflows whose row was added (true) or removed (false). */
  rows: (Capped & { shown: boolean })[];
}

export const NO_EDITS: Edits = { texts: {}, rows: [] };

const AMOUNT = /^\d{1,15}(\.\d{1,6})?$/;
const WHOLE = /^\d{1,9}$/;

export function pathOf(field: LimitField, of?: Capped): string {
  return of ? `${keyOf(of)}:${field}` : field;
}

export function rowsOf({ definition_caps }: SafetyPolicy, { rows }: Edits): Capped[] {
  const saved = definition_caps.map(({ kind, id }) => ({ kind, id, shown: true }));
  const all = new Map([...saved, ...rows].map((row) => [keyOf(row), row]));
  return [...all.values()].filter(({ shown }) => shown).map(({ kind, id }) => ({ kind, id }));
}

export function textOf(policy: SafetyPolicy, { texts }: Edits, field: LimitField, of?: Capped): string {
  const saved = of
    ? policy.definition_caps.find((each) => keyOf(each) === keyOf(of))?.[field as keyof Caps]
    : policy[field];
  return texts[pathOf(field, of)] ?? String(saved ?? '');
}

/** By path. Text that is not a number must never be taken for an empty field, which lifts the limit. */
export function faultsOf(policy: SafetyPolicy, edits: Edits): Record<string, string> {
  const places = [
    ...LIMIT_FIELDS.map((field) => ({ field, path: pathOf(field) })),
    ...rowsOf(policy, edits).flatMap((of) => CAP_FIELDS.map((field) => ({ field, path: pathOf(field, of) }))),
  ];
  return Object.fromEntries(
    places.flatMap(({ field, path }) => {
      const text = edits.texts[path];
      const fault = text === undefined ? undefined : faultOf(field, text.trim());
      return fault === undefined ? [] : [[path, fault]];
    }),
  );
}

function faultOf(field: LimitField, text: string): string | undefined {
  const { unit } = LIMITS[field];
  if (unit === 'flag' || (text === '' && unit !== 'people')) return undefined;
  if (unit === 'usd') return AMOUNT.test(text) ? undefined : 'Must be a plain number, such as 1250.50.';
  return WHOLE.test(text) ? undefined : 'Must be a whole number.';
}

/** For edits that have no faults. A row with neither cap is dropped. */
export function applied(policy: SafetyPolicy, edits: Edits): SafetyPolicy {
  const read = (field: LimitField, of?: Capped): LimitValue => {
    const text = textOf(policy, edits, field, of).trim();
    const { unit } = LIMITS[field];
    if (unit === 'flag') return text === 'true';
    if (text === '') return null;
    return unit === 'usd' ? text : Number(text);
  };
  const definition_caps = rowsOf(policy, edits)
    .map((of) => ({
      ...of,
      max_move_usd: read('max_move_usd', of) as string | null,
      max_daily_usd: read('max_daily_usd', of) as string | null,
    }))
    .filter((caps) => CAP_FIELDS.some((field) => caps[field] !== null));
  return {
    ...policy,
    ...Object.fromEntries(LIMIT_FIELDS.map((field) => [field, read(field)])),
    definition_caps,
  };
}
