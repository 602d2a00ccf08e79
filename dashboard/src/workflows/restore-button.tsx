import { Button, type ButtonProps } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { ArchiveRestore } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/api/client';
import { useCan } from '@/session/use-session';
import { toast } from '@/ui/toast';

export function RestoreButton({ id, ...look }: { id: string } & ButtonProps): ReactNode {
  const restore = useMutation({
    mutationFn: () => api.workflows.restore(id),
    onSuccess: () => toast.done('Restored, as a draft.'),
  });
  if (!useCan('admin')) return null;

  return (
    <Button
      leftSection={<ArchiveRestore />}
      loading={restore.isPending}
      onClick={() => restore.mutate()}
      {...look}
    >
      Restore
    </Button>
  );
}
