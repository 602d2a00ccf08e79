'use client';

import { Button, Card, SegmentedControl } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Archive, Plus, Workflow } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { DraftForm } from '@/authoring/draft-form';
import { useCan } from '@/session/use-session';
import { Empty } from '@/ui/empty';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { setParams, useParam } from '@/ui/use-address';
import { ImportWorkflow } from './import-workflow';
import { useCatalog } from './step-tiers';
import { WorkflowsTable } from './workflows-table';

const VIEWS = [
  { value: 'active', label: 'Active' },
  { value: 'archived', label: 'Archived' },
];

export function WorkflowsScreen(): ReactNode {
  const isAdmin = useCan('admin');
  const archived = useParam('view') === 'archived';
  const workflows = useQuery(queries.workflows(archived));
  const catalog = useCatalog();

  return (
    <Page
      title="Workflows"
      description="A workflow is a list of steps that run one at a time: by hand, or by a trigger once it is published."
      actions={
        isAdmin && (
          <>
            <ImportWorkflow />
            <Button component={Link} href="/workflows/new" leftSection={<Plus />}>
              New workflow
            </Button>
          </>
        )
      }
    >
      {isAdmin && <DraftForm />}
      <SegmentedControl
        aria-label="Show"
        w="fit-content"
        data={VIEWS}
        value={archived ? 'archived' : 'active'}
        onChange={(view) => setParams({ view: view === 'archived' ? view : null })}
      />
      <Card>
        <Loaded query={workflows}>
          {(all) =>
            all.length === 0 ? (
              <NoWorkflows archived={archived} />
            ) : (
              <Loaded query={catalog}>{(known) => <WorkflowsTable workflows={all} catalog={known} />}</Loaded>
            )
          }
        </Loaded>
      </Card>
    </Page>
  );
}

function NoWorkflows({ archived }: { archived: boolean }): ReactNode {
  const isAdmin = useCan('admin');
  if (archived) {
    return (
      <Empty icon={Archive} title="No archived workflows">
        A workflow that you archive waits here, with its history, until you restore it.
      </Empty>
    );
  }
  const start = (
    <Button component={Link} href="/workflows/new">
      Choose a starter
    </Button>
  );
  return (
    <Empty icon={Workflow} title="No workflows yet" action={isAdmin && start}>
      A workflow can send you a morning brief, watch a price, or propose a weekly buy.
      {!isAdmin && ' An admin can add one.'}
    </Empty>
  );
}
