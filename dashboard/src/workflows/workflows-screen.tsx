'use client';

import { Button, Card, FileButton } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Archive, Plus, Upload, Workflow } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { type ReactNode, useRef } from 'react';
import { api } from '@/api/client';
import { queries } from '@/api/queries';
import { pageOf } from '@/definitions/names';
import { useCan } from '@/session/use-session';
import { Empty } from '@/ui/empty';
import { ErrorAlert } from '@/ui/error-alert';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { toast } from '@/ui/toast';
import { UrlTabs } from '@/ui/url-tabs';
import { useCatalog } from './step-tiers';
import { WorkflowsTable } from './workflows-table';

export function WorkflowsScreen(): ReactNode {
  const canEdit = useCan('admin');
  const router = useRouter();
  const clearFile = useRef<() => void>(null);
  const upload = useMutation({
    mutationFn: (file: File) => api.workflows.create(file),
    meta: { inline: true },
    onSuccess({ id, warnings }) {
      toast.done('Imported, as a draft.');
      for (const { message } of warnings) toast.warned(message);
      router.push(pageOf({ kind: 'workflow', id }));
    },
    // Choosing the same file again, once it is mended, would otherwise be no change.
    onError: () => clearFile.current?.(),
  });

  const actions = (
    <>
      <FileButton
        accept=".json,application/json"
        resetRef={clearFile}
        onChange={(file) => file && upload.mutate(file)}
      >
        {(opens) => (
          <Button {...opens} variant="default" leftSection={<Upload />} loading={upload.isPending}>
            Import
          </Button>
        )}
      </FileButton>
      <Button component={Link} href="/workflows/new" leftSection={<Plus />}>
        New workflow
      </Button>
    </>
  );
  const start = (
    <Button component={Link} href="/workflows/new" variant="default">
      Choose a starter
    </Button>
  );
  const noneYet = (
    <Empty icon={Workflow} title="No workflows yet" action={canEdit && start}>
      A workflow can send you a morning brief, watch a price, or propose a weekly buy.
      {!canEdit && ' An admin can add one.'}
    </Empty>
  );
  const noneArchived = (
    <Empty icon={Archive} title="Nothing is archived">
      An archived workflow keeps its history, and can be restored here.
    </Empty>
  );

  return (
    <Page
      title="Workflows"
      description="Steps that run one at a time: by hand, or by a trigger once published."
      actions={canEdit && actions}
    >
      <ErrorAlert error={upload.error} title={`${upload.variables?.name ?? ''} was not imported`} />
      <UrlTabs
        label="Workflows"
        tabs={[
          { id: 'current', label: 'Current', panel: <Listing archived={false} empty={noneYet} /> },
          { id: 'archived', label: 'Archived', panel: <Listing archived empty={noneArchived} /> },
        ]}
      />
    </Page>
  );
}

function Listing({ archived, empty }: { archived: boolean; empty: ReactNode }): ReactNode {
  const workflows = useQuery(queries.workflows(archived));
  const catalog = useCatalog();

  return (
    <Card>
      <Loaded query={workflows}>
        {(all) =>
          all.length === 0 ? (
            empty
          ) : (
            <Loaded query={catalog}>{(known) => <WorkflowsTable workflows={all} catalog={known} />}</Loaded>
          )
        }
      </Loaded>
    </Card>
  );
}
