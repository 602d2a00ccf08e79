import { Anchor, Group, Stack, Text } from '@mantine/core';
import type { Workflow } from '@purser/shared-types';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { pageOf } from '@/definitions/names';
import { count } from '@/format/words';
import { RunButton } from '@/runs/run-button';
import { useCan } from '@/session/use-session';
import { StatusBadge, TierBadge } from '@/ui/badges';
import { type Column, DataTable } from '@/ui/data-table';
import { RestoreButton } from './restore-button';
import { type Catalog, ceilingOf } from './step-tiers';
import { TriggerWords } from './trigger-words';
import classes from './workflows-table.module.css';

const SMALL = { size: 'xs', variant: 'default' } as const;

const ACTION: Column<Workflow> = {
  header: 'Action',
  end: true,
  cell: ({ id, archived_at }) =>
    archived_at ? (
      <RestoreButton id={id} {...SMALL} />
    ) : (
      <RunButton target={{ kind: 'workflow', id }} {...SMALL} />
    ),
};

export function WorkflowsTable({
  workflows,
  catalog,
}: {
  workflows: Workflow[];
  catalog: Catalog;
}): ReactNode {
  const canAct = useCan(workflows.some(({ archived_at }) => archived_at) ? 'admin' : 'runner');
  const status = (each: Workflow): ReactNode => (
    <StatusBadge status={each.archived_at ? 'archived' : each.status} />
  );
  const ceiling = ({ steps }: Workflow): ReactNode => {
    const tier = ceilingOf(steps, catalog);
    return tier ? <TierBadge tier={tier} /> : 'A tool is not configured';
  };
  const name = (each: Workflow): ReactNode => (
    <Stack gap={4}>
      <Anchor
        component={Link}
        href={pageOf({ kind: 'workflow', id: each.id })}
        size="sm"
        fw={500}
        underline="hover"
        lineClamp={2}
      >
        {each.name}
      </Anchor>
      <div className={classes.folded}>
        <Text component="div" size="xs" c="dimmed" mb={6}>
          <TriggerWords triggers={each.triggers} />
        </Text>
        <Group gap={6} fz="xs">
          {status(each)} {ceiling(each)} <span>{count(each.steps.length, 'step')}</span>
        </Group>
      </div>
    </Stack>
  );

  return (
    <DataTable
      label="Workflows"
      rows={workflows.toSorted((one, other) => one.name.localeCompare(other.name))}
      rowKey={({ id }) => id}
      columns={[
        { header: 'Name', wraps: true, cell: name },
        { header: 'Status', wide: true, cell: status },
        {
          header: 'Triggers',
          wide: true,
          wraps: true,
          cell: ({ triggers }) => <TriggerWords triggers={triggers} />,
        },
        { header: 'Steps', wide: true, end: true, cell: ({ steps }) => steps.length },
        { header: 'Ceiling', wide: true, cell: ceiling },
        ...(canAct ? [ACTION] : []),
      ]}
    />
  );
}
