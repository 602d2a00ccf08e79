import { Badge, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Ask } from '@/ui/ask';
import { DataTable } from '@/ui/data-table';
import { pathOf } from './edits';
import { wordLimit } from './limits';
import { useLimitName } from './names';
import type { LimitsDraft } from './use-limits-draft';

export function LoosenDialog({ draft }: { draft: LimitsDraft }): ReactNode {
  const nameOf = useLimitName();

  return (
    <Ask
      opened={draft.asking}
      title="Loosen the limits?"
      action="Loosen and save"
      danger
      busy={draft.saving}
      onAgree={draft.agree}
      onClose={draft.goBack}
    >
      <Stack gap="xs">
        This lets through fund moves that are stopped now. The audit log keeps the change.
        <DataTable
          label="Changes"
          rows={draft.changes}
          rowKey={({ field, of }) => pathOf(field, of)}
          columns={[
            {
              header: 'Limit',
              wraps: true,
              cell: (change) => (
                <>
                  {nameOf(change)} {change.loosens && <Badge color="red">Looser</Badge>}
                </>
              ),
            },
            { header: 'Before', end: true, cell: ({ field, before }) => wordLimit(field, before) },
            { header: 'After', end: true, cell: ({ field, after }) => <b>{wordLimit(field, after)}</b> },
          ]}
        />
      </Stack>
    </Ask>
  );
}
