import { Button, type ButtonProps } from '@mantine/core';
import type { Workflow } from '@purser/shared-types';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '@/session/use-session';
import { setParams } from '@/ui/use-address';
import { useProgress } from './use-progress';

type Props = { workflow: Workflow; version: number } & ButtonProps;

/** Opens the page's `GoBackDialog`, in place of a version that is being read. */
export function GoBackButton({ workflow, version, ...look }: Props): ReactNode {
  const canEdit = useCan('admin') && workflow.archived_at === null;
  const { busy } = useProgress(workflow);
  if (!canEdit || version === workflow.version) return null;

  return (
    <Button
      variant="default"
      w="fit-content"
      leftSection={<Undo2 size={14} />}
      disabled={busy}
      onClick={() => setParams({ back: String(version), version: null })}
      {...look}
    >
      Go back to version {version}
    </Button>
  );
}
