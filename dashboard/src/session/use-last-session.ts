import type { Session } from '@purser/shared-types';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useCallback, useEffect, useState } from 'react';
import { api } from '@/api/client';
import { queries } from '@/api/queries';
import { forgetKeptTexts } from '@/ui/kept-text';

/** The session, or the one that has just ended. Signing out forgets it, with all that was read or typed under it. */
export function useLastSession(session: Session | null | undefined): {
  last: Session | undefined;
  signOut: () => void;
} {
  const client = useQueryClient();
  const [last, setLast] = useState<Session>();
  if (session && session !== last) setLast(session);
  const end = useMutation({
    mutationFn: api.session.end,
    onSuccess: (reply) => client.setQueryData(queries.session().queryKey, reply),
  });

  const { isSuccess, reset } = end;
  const signedOut = isSuccess && !session;
  if (signedOut && last) setLast(undefined);
  useEffect(() => {
    if (!signedOut) return;
    client.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'session' });
    forgetKeptTexts();
    reset();
  }, [client, signedOut, reset]);

  const { mutate } = end;
  return { last, signOut: useCallback(() => mutate(), [mutate]) };
}
