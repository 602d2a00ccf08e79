'use client';

import { Card, Group, NativeSelect } from '@mantine/core';
import { RUN_STATUSES } from '@purser/shared-types';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { label } from '@/format/words';
import { Empty } from '@/ui/empty';
import { Page } from '@/ui/page';
import { Paged } from '@/ui/paged';
import { setParams, useParam } from '@/ui/use-address';
import { RunsTable } from './runs-table';

const ANY = { value: '', label: 'Any' };

export function RunsScreen(): ReactNode {
  const askedStatus = useParam('status');
  const filter = {
    status: RUN_STATUSES.find((status) => status === askedStatus),
    agent_id: useParam('agent_id') ?? undefined,
    workflow_id: useParam('workflow_id') ?? undefined,
  };
  const options = {
    status: RUN_STATUSES.map((id) => ({ id, name: label(id) })),
    agent_id: useQuery(queries.agents()).data ?? [],
    workflow_id: useQuery(queries.workflows()).data ?? [],
  };
  const runs = useInfiniteQuery(queries.runs(filter));
  const empty = Object.values(filter).some(Boolean) ? (
    <Empty icon={Activity} title="No run matches these filters" />
  ) : (
    <Empty icon={Activity} title="No runs yet">
      Press Run on an agent or a workflow, or give one a trigger.
    </Empty>
  );

  return (
    <Page title="Runs" description="Every run of an agent or a workflow, newest first.">
      <Card>
        <Group gap="xs" mb="sm" grow preventGrowOverflow maw="40rem" wrap="nowrap">
          {(['status', 'agent_id', 'workflow_id'] as const).map((name) => (
            <NativeSelect
              key={name}
              label={label(name.replace('_id', ''))}
              data={[ANY, ...options[name].map(({ id, name }) => ({ value: id, label: name }))]}
              value={filter[name] ?? ''}
              onChange={(event) => setParams({ [name]: event.currentTarget.value || null })}
            />
          ))}
        </Group>
        <Paged query={runs} empty={empty}>
          {(items) => <RunsTable runs={items} />}
        </Paged>
      </Card>
    </Page>
  );
}
