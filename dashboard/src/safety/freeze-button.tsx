import { Button } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Snowflake } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/api/client';
import { queries } from '@/api/queries';
import { useCan } from '@/session/use-session';
import { toast } from '@/ui/toast';

/** It does not ask again: stopping is the safe way, and may be urgent. */
export function FreezeButton(): ReactNode {
  const allowed = useCan('approver');
  const frozen = useQuery(queries.status()).data?.frozen;
  const freeze = useMutation({
    mutationFn: () => api.freeze.start({}),
    meta: { inline: true },
    onSuccess: () => toast.done('Frozen. Only an admin can unfreeze.'),
    onError: (error) => toast.failed(`The freeze may not have taken hold. ${error.message}`),
  });
  if (!allowed) return null;

  return (
    <Button
      variant="default"
      size="xs"
      px={8}
      flex="none"
      title="Stop every fund move at once"
      leftSection={<Snowflake size={14} />}
      disabled={frozen}
      loading={freeze.isPending}
      onClick={() => freeze.mutate()}
    >
      {frozen ? 'Frozen' : 'Freeze'}
    </Button>
  );
}
