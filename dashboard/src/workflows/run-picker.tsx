import { Button, Group, NativeSelect } from '@mantine/core';
import type { Run } from '@purser/shared-types';
import type { ReactNode } from 'react';
import { label } from '@/format/words';
import { runDrawer } from '@/runs/drawer-address';
import { StatusBadge, TestBadge } from '@/ui/badges';
import { NO_RUN, type ShownRun, showRun } from './shown-run';

const WHEN = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  second: '2-digit',
});

export function RunPicker({ asked, run, recent }: ShownRun): ReactNode {
  const runs = run && !recent.some(({ id }) => id === run.id) ? [run, ...recent] : recent;
  if (runs.length === 0) return null;

  return (
    <Group gap="xs">
      <NativeSelect
        aria-label="Run shown"
        size="xs"
        flex="1 1 8rem"
        maw="22rem"
        data={[
          { value: '', label: 'The latest run' },
          { value: NO_RUN, label: 'No run' },
          ...runs.map((each) => ({ value: each.id, label: describeRun(each) })),
        ]}
        value={asked ?? ''}
        onChange={({ currentTarget }) => showRun(currentTarget.value || null)}
      />
      {run && (
        <>
          <Group gap={4} role="status" mr="auto">
            <StatusBadge status={run.status} />
            {run.test && <TestBadge />}
          </Group>
          <Button size="xs" variant="default" onClick={() => runDrawer.show(run.id)}>
            Open run
          </Button>
        </>
      )}
    </Group>
  );
}

function describeRun({ created_at, status, test, workflow_version }: Run): string {
  const parts = [
    WHEN.format(new Date(created_at)),
    `v${workflow_version ?? ''}`,
    label(status),
    test && 'Test',
  ];
  return parts.filter(Boolean).join(' · ');
}
