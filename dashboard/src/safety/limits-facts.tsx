import type { SafetyPolicy } from '@purser/shared-types';
import type { ReactNode } from 'react';
import { DataTable } from '@/ui/data-table';
import { pathOf } from './edits';
import { CAP_FIELDS, type Capped, LIMIT_FIELDS, type LimitField, type LimitValue, wordLimit } from './limits';
import { useLimitName } from './names';

const ONLY_ABOVE_AN_AMOUNT: LimitField[] = ['approvals_required', 'approvals_exclude_starter'];

export function LimitsFacts({ policy }: { policy: SafetyPolicy }): ReactNode {
  const nameOf = useLimitName();
  const inForce = LIMIT_FIELDS.filter(
    (field) => policy.approvals_above_usd !== null || !ONLY_ABOVE_AN_AMOUNT.includes(field),
  );
  const rows: { field: LimitField; of?: Capped; value: LimitValue }[] = [
    ...inForce.map((field) => ({ field, value: policy[field] })),
    ...policy.definition_caps.flatMap((of) => CAP_FIELDS.map((field) => ({ field, of, value: of[field] }))),
  ];

  return (
    <DataTable
      label="Limits"
      rows={rows}
      rowKey={({ field, of }) => pathOf(field, of)}
      columns={[
        { header: 'Limit', wraps: true, cell: nameOf },
        { header: 'Set to', end: true, cell: ({ field, value }) => wordLimit(field, value) },
      ]}
    />
  );
}
