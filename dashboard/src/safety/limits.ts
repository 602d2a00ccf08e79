import type { Caps, DefinitionCaps, SafetyPolicy } from '@purser/shared-types';
import { Decimal } from 'decimal.js';
import { basisPoints, exact } from '@/format/money';
import { count } from '@/format/words';

export type LimitField = Exclude<keyof SafetyPolicy, 'definition_caps'>;
export type LimitValue = SafetyPolicy[LimitField];
export type Capped = Pick<DefinitionCaps, 'kind' | 'id'>;

type Unit = 'usd' | 'bps' | 'times' | 'people' | 'flag';

export const LIMITS: Record<LimitField, { name: string; unit: Unit }> = {
  max_move_usd: { name: 'Per move, overall', unit: 'usd' },
  max_daily_usd: { name: 'Per day, overall', unit: 'usd' },
  live_max_move_usd: { name: 'Per move, real money', unit: 'usd' },
  live_max_daily_usd: { name: 'Per day, real money', unit: 'usd' },
  max_slippage_bps: { name: 'Slippage', unit: 'bps' },
  max_leverage: { name: 'Leverage, overall', unit: 'times' },
  live_max_leverage: { name: 'Leverage, real money', unit: 'times' },
  approvals_above_usd: { name: 'More approvers above', unit: 'usd' },
  approvals_required: { name: 'Approvers needed', unit: 'people' },
  approvals_exclude_starter: { name: 'Bar whoever started the run', unit: 'flag' },
};

export const LIMIT_FIELDS = Object.keys(LIMITS) as LimitField[];

export const CAP_NAMES: Record<keyof Caps, string> = { max_move_usd: 'Per move', max_daily_usd: 'Per day' };
export const CAP_FIELDS = Object.keys(CAP_NAMES) as (keyof Caps)[];

export function keyOf({ kind, id }: Capped): string {
  return `${kind}:${id}`;
}

export function wordLimit(field: LimitField, value: LimitValue): string {
  if (value === null) return 'No limit';
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'string') return `$${exact(value)}`;
  const { unit } = LIMITS[field];
  if (unit === 'people') return count(value, 'person', 'people');
  return unit === 'bps' ? basisPoints(value) : `${value}×`;
}

export interface Change {
  field: LimitField;
  /** Whose cap it is, unless it holds for all. */
  of?: Capped;
  before: LimitValue;
  after: LimitValue;
  loosens: boolean;
}

export function changesBetween(before: SafetyPolicy, after: SafetyPolicy): Change[] {
  const capped = new Map([...before.definition_caps, ...after.definition_caps].map((of) => [keyOf(of), of]));
  const capOf = ({ definition_caps }: SafetyPolicy, key: string, field: keyof Caps): LimitValue =>
    definition_caps.find((each) => keyOf(each) === key)?.[field] ?? null;

  return [
    ...LIMIT_FIELDS.map((field) => ({ field, before: before[field], after: after[field] })),
    ...[...capped].flatMap(([key, of]) =>
      CAP_FIELDS.map((field) => ({
        field,
        of,
        before: capOf(before, key, field),
        after: capOf(after, key, field),
      })),
    ),
  ].flatMap((change) => {
    const order = roomOf(change.field, change.after).cmp(roomOf(change.field, change.before));
    return order === 0 ? [] : { ...change, loosens: order > 0 };
  });
}

/** The greater, the more gets through. */
function roomOf(field: LimitField, value: LimitValue): Decimal {
  if (typeof value === 'boolean') return new Decimal(value ? 0 : 1);
  const size = new Decimal(value ?? Infinity);
  return field === 'approvals_required' ? size.neg() : size;
}

/** Only what differs, so that a limit which somebody else has just changed is left alone. */
export function inputOf(changes: Change[], after: SafetyPolicy): Partial<SafetyPolicy> {
  const fields = changes.map(({ field, of }): keyof SafetyPolicy => (of ? 'definition_caps' : field));
  return Object.fromEntries(fields.map((field) => [field, after[field]]));
}
