import { Alert, Button, Code } from '@mantine/core';
import type { Agent } from '@purser/shared-types';
import { useMutation } from '@tanstack/react-query';
import { Archive, FileLock, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/api/client';
import { useCan } from '@/session/use-session';
import { FieldMessages } from '@/ui/field-messages';
import { RelativeTime } from '@/ui/time';
import { toast } from '@/ui/toast';
import { fileOf } from '../agent';

/** Why nobody can edit the agent here, if that is so. */
export function ReadOnlyNote({ agent }: { agent: Agent }): ReactNode {
  const file = fileOf(agent);
  if (file) return <FileNote file={file} archived={agent.archived_at !== null} />;
  if (!agent.archived_at) return null;

  return (
    <Alert role="note" color="gray" icon={<Archive />}>
      Archived <RelativeTime at={agent.archived_at} />. It cannot be run or edited until it is restored.
    </Alert>
  );
}

function FileNote({ file, archived }: { file: string; archived: boolean }): ReactNode {
  const isAdmin = useCan('admin');
  const sync = useMutation({
    mutationFn: api.agents.sync,
    onSuccess({ errors }) {
      if (!errors.some((error) => error.file === file)) toast.done('The agent files were read again.');
    },
  });

  return (
    <>
      <Alert role="note" color="gray" icon={<FileLock />}>
        <div>
          This agent comes from <Code>{file}</Code>, so it is read-only here.{' '}
          {archived
            ? 'To restore it, put that file back or give its reminder a new time, then sync.'
            : 'Edit that file, or remove it to archive the agent, then sync.'}
        </div>
        {isAdmin && (
          <Button
            mt="xs"
            size="xs"
            variant="default"
            leftSection={<RefreshCw />}
            loading={sync.isPending}
            onClick={() => sync.mutate()}
          >
            Sync files
          </Button>
        )}
      </Alert>
      {(['error', 'warning'] as const).map((kind) => (
        <FieldMessages
          key={kind}
          kind={kind}
          title={kind === 'error' ? 'The file was not loaded' : undefined}
          messages={(sync.data?.[`${kind}s`] ?? [])
            .filter((each) => each.file === file)
            .map(({ message }) => ({ path: '', message }))}
        />
      ))}
    </>
  );
}
