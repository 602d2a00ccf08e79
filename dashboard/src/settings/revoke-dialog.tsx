import { Alert } from '@mantine/core';
import type { Token } from '@purser/shared-types';
import { useMutation } from '@tanstack/react-query';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/api/client';
import { useSession } from '@/session/use-session';
import { Ask } from '@/ui/ask';
import { toast } from '@/ui/toast';
import { isTokenOf } from './roles';

interface Props {
  opened: boolean;
  token: Token | null;
  onClose: () => void;
}

export function RevokeDialog({ opened, token, onClose }: Props): ReactNode {
  const session = useSession();
  const own = token !== null && isTokenOf(session, token);
  const revoke = useMutation({
    mutationFn: api.tokens.revoke,
    onSuccess({ name }) {
      toast.done(`Revoked ${name}.`);
      onClose();
    },
  });

  return (
    <Ask
      opened={opened}
      title={`Revoke ${token?.name ?? ''}?`}
      action={own ? 'Revoke and sign out' : 'Revoke'}
      danger
      busy={revoke.isPending}
      onAgree={() => token && revoke.mutate(token.id)}
      onClose={onClose}
    >
      It stops working at once, and every browser that signed in with it is signed out. This cannot be undone.
      {own && (
        <Alert color="yellow" mt="sm" icon={<TriangleAlert />} title="You are signed in with this token">
          You will need another token, or a sign-in link, to get back in.
        </Alert>
      )}
    </Ask>
  );
}
