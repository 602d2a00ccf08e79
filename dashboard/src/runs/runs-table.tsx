import { Group } from '@mantine/core';
import type { Run } from '@purser/shared-types';
import type { ReactNode } from 'react';
import { originOf, useNameOf } from '@/definitions/names';
import { between } from '@/format/time';
import { SOURCE_NAMES } from '@/format/words';
import { StatusBadge, TestBadge } from '@/ui/badges';
import { type Column, DataTable, RowLink } from '@/ui/data-table';
import { RelativeTime } from '@/ui/time';
import { runDrawer } from './drawer-address';

export const RUN_COLUMNS = {
  status: {
    header: 'Status',
    cell: ({ status, test }) => (
      <Group gap={4}>
        <StatusBadge status={status} />
        {test && <TestBadge />}
      </Group>
    ),
  },
  source: { header: 'Source', wide: true, cell: (run) => SOURCE_NAMES[run.trigger_source] },
  took: {
    header: 'Took',
    wide: true,
    end: true,
    cell: (run) => run.finished_at && between(run.created_at, run.finished_at),
  },
} satisfies Record<string, Column<Run>>;

/** Runs of any agent or workflow. A row opens the drawer. */
export function RunsTable({ runs }: { runs: Run[] }): ReactNode {
  const nameOf = useNameOf();

  return (
    <DataTable
      label="Runs"
      rows={runs}
      rowKey={({ id }) => id}
      columns={[
        {
          header: 'Run of',
          wraps: true,
          cell: (run) => <RowLink onClick={() => runDrawer.show(run.id)}>{nameOf(originOf(run))}</RowLink>,
        },
        RUN_COLUMNS.status,
        RUN_COLUMNS.source,
        { header: 'Funds', wide: true, cell: (run) => (run.funds_moved ? 'Moved' : '') },
        RUN_COLUMNS.took,
        { header: 'Started', end: true, cell: (run) => <RelativeTime at={run.created_at} /> },
      ]}
    />
  );
}
