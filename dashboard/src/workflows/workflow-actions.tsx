import { ActionIcon, Button, Menu } from '@mantine/core';
import type { Workflow } from '@purser/shared-types';
import { useMutation } from '@tanstack/react-query';
import { Archive, Download, Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '@/api/client';
import { ProgressLabel } from '@/authoring/progress-label';
import { useProgress } from '@/authoring/use-progress';
import { RunButton } from '@/runs/run-button';
import { useCan } from '@/session/use-session';
import { Ask } from '@/ui/ask';
import { downloadJson } from '@/ui/download';
import { toast } from '@/ui/toast';
import { PublishForm } from './publish-form';
import { RestoreButton } from './restore-button';
import { ScheduleForm } from './schedule-form';
import type { Catalog } from './step-tiers';
import { VersionDialog } from './version-dialog';

export function WorkflowActions({ workflow, catalog }: { workflow: Workflow; catalog: Catalog }): ReactNode {
  const { id, name, status } = workflow;
  const isArchived = workflow.archived_at !== null;
  const canEdit = useCan('admin') && !isArchived;
  const { words, busy } = useProgress(workflow);
  const [dialog, setDialog] = useState<'schedule' | 'publish' | 'archive' | null>(null);
  const close = (): void => setDialog(null);

  const download = useMutation({
    mutationFn: () => api.workflows.export(id),
    onSuccess: (definition) => downloadJson(`${id}.json`, definition),
  });
  const unpublish = useMutation({
    mutationFn: () => api.workflows.unpublish(id),
    onSuccess: () => toast.done('It is a draft again. Its triggers will not fire, and runs under way go on.'),
  });
  const archive = useMutation({ mutationFn: () => api.workflows.archive(id), onSuccess: close });

  return (
    <>
      <ProgressLabel words={words} />
      {isArchived ? (
        <RestoreButton id={id} />
      ) : (
        <RunButton target={{ kind: 'workflow', id }} disabled={busy} />
      )}
      {canEdit ? (
        <>
          <Button variant="default" px="sm" disabled={busy} onClick={() => setDialog('schedule')}>
            Schedule
          </Button>
          <Button
            variant="default"
            px="sm"
            disabled={busy && status === 'draft'}
            loading={unpublish.isPending}
            onClick={() => (status === 'draft' ? setDialog('publish') : unpublish.mutate())}
          >
            {status === 'draft' ? 'Publish' : 'Unpublish'}
          </Button>
          <Menu position="bottom-end">
            <Menu.Target>
              <ActionIcon variant="default" size="input-sm" aria-label="More">
                <Ellipsis />
              </ActionIcon>
            </Menu.Target>
            <Menu.Dropdown>
              <Menu.Item leftSection={<Download />} onClick={() => download.mutate()}>
                Export
              </Menu.Item>
              <Menu.Item leftSection={<Archive />} onClick={() => setDialog('archive')}>
                Archive
              </Menu.Item>
            </Menu.Dropdown>
          </Menu>
        </>
      ) : (
        <Button variant="default" leftSection={<Download />} onClick={() => download.mutate()}>
          Export
        </Button>
      )}
      <VersionDialog
        title={`Schedule ${name}`}
        size="lg"
        opened={dialog === 'schedule'}
        onClose={close}
        workflow={workflow}
      >
        {(seen) => <ScheduleForm workflow={seen} catalog={catalog} onClose={close} />}
      </VersionDialog>
      <VersionDialog
        title={`Publish ${name}?`}
        opened={dialog === 'publish'}
        onClose={close}
        workflow={workflow}
      >
        {(seen) => <PublishForm workflow={seen} catalog={catalog} onClose={close} />}
      </VersionDialog>
      <Ask
        opened={dialog === 'archive'}
        title={`Archive ${name}?`}
        action="Archive"
        busy={archive.isPending}
        onAgree={() => archive.mutate()}
        onClose={close}
      >
        Its triggers stop, and it can no longer be run. Runs under way go on, and its history is kept. You can
        restore it, as a draft.
      </Ask>
    </>
  );
}
