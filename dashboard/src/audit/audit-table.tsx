import { Text } from '@mantine/core';
import type { AuditEntry } from '@purser/shared-types';
import type { ReactNode } from 'react';
import { dateTime } from '@/format/time';
import { type Column, DataTable, RowLink } from '@/ui/data-table';
import { actorName, showEntry } from './entry';
import { wordEntry } from './wording';

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' });

const COLUMNS: Column<AuditEntry>[] = [
  {
    header: 'No.',
    cell: ({ seq }) => (
      <Text inherit c="dimmed">
        {seq}
      </Text>
    ),
  },
  {
    header: 'Action',
    wraps: true,
    cell: (entry) => (
      <>
        <RowLink onClick={() => showEntry(entry.seq)}>{entry.action}</RowLink>
        <Text size="xs">{wordEntry(entry)}</Text>
        <Text size="xs" c="dimmed" lineClamp={1}>
          {entry.subject}
        </Text>
      </>
    ),
  },
  {
    header: 'Actor',
    wide: true,
    cell: (entry) => (
      <Text inherit truncate maw="min(20rem, 32cqw)">
        {actorName(entry)}
      </Text>
    ),
  },
  {
    header: 'Time',
    end: true,
    cell: ({ at }) => (
      <time dateTime={at} title={dateTime(at, { seconds: true })}>
        {TIME.format(new Date(at))}
        <Text span display="block" size="xs" c="dimmed">
          {DAY.format(new Date(at))}
        </Text>
      </time>
    ),
  },
];

export function AuditTable({ entries }: { entries: AuditEntry[] }): ReactNode {
  return <DataTable label="Audit entries" rows={entries} rowKey={({ seq }) => seq} columns={COLUMNS} />;
}
