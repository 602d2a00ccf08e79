import { Badge, Group } from '@mantine/core';
import type { FundMove } from '@purser/shared-types';
import type { ReactNode } from 'react';
import { usd } from '@/format/money';
import { StatusBadge, TestBadge } from '@/ui/badges';
import { DataTable, RowLink } from '@/ui/data-table';
import { RelativeTime } from '@/ui/time';
import { moveDialog } from './dialog-address';

export function MovesTable({ moves }: { moves: FundMove[] }): ReactNode {
  return (
    <DataTable
      label="Fund moves"
      rows={moves}
      rowKey={({ id }) => id}
      columns={[
        {
          header: 'Move',
          wraps: true,
          cell: ({ id, preview }) => <RowLink onClick={() => moveDialog.show(id)}>{preview.summary}</RowLink>,
        },
        {
          header: 'Status',
          cell: ({ status, test, live }) => (
            <Group gap={4}>
              <StatusBadge status={status} />
              {test ? <TestBadge /> : live && <Badge color="red">Real money</Badge>}
            </Group>
          ),
        },
        { header: 'Account', wide: true, cell: ({ account }) => account },
        { header: 'Value', wide: true, end: true, cell: ({ preview }) => usd(preview.value_usd) },
        { header: 'Proposed', wide: true, end: true, cell: (move) => <RelativeTime at={move.created_at} /> },
      ]}
    />
  );
}
