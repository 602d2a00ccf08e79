import { Center, Loader } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Activity, type ReactNode, useEffect, useMemo } from 'react';
import { api } from '@/api/client';
import { queries } from '@/api/queries';
import { toast } from '@/ui/toast';
import { SignInScreen } from './sign-in-screen';
import { useLastSession } from './use-last-session';
import { SignedInContext } from './use-session';

/**
 * Shows its children to a browser that is signed in, at whatever address was asked for. When a session ends by
 * itself they are only hidden, so that unsaved work is there after signing in again.
 */
export function SessionGate({ children }: { children: ReactNode }): ReactNode {
  const client = useQueryClient();
  const state = useQuery({
    ...queries.session(),
    refetchInterval: (query) => query.state.error !== null && 3000,
  });
  const signIn = useMutation({
    mutationFn: api.session.start,
    meta: { inline: true },
    gcTime: 0,
    async onSuccess(reply) {
      await client.cancelQueries(queries.session());
      client.setQueryData(queries.session().queryKey, reply);
    },
    onError(error) {
      if (state.data?.session) toast.failed(error.message);
    },
  });

  const { mutate } = signIn;
  useEffect(() => spendCode(mutate), [mutate]);
  useWindowEvent('hashchange', () => spendCode(mutate));

  const session = state.data?.session;
  const { last, signOut } = useLastSession(session);
  const signedIn = useMemo(() => last && { session: last, signOut }, [last, signOut]);
  const isLoading = state.isPending || (signIn.isPending && signIn.variables.code !== undefined);

  return (
    <>
      {signedIn && (
        <Activity mode={session ? 'visible' : 'hidden'}>
          <SignedInContext value={signedIn}>{children}</SignedInContext>
        </Activity>
      )}
      {!session && isLoading && (
        <Center h="100dvh">
          <Loader role="status" aria-label="Loading" />
        </Center>
      )}
      {!session && !isLoading && (
        <SignInScreen
          ended={last !== undefined}
          busy={signIn.isPending}
          tokenError={signIn.variables?.token === undefined ? null : signIn.error}
          error={state.error ?? (signIn.variables?.code === undefined ? null : signIn.error)}
          onToken={(token) => mutate({ token })}
        />
      )}
    </>
  );
}

/** A sign-in link's code works once, so it leaves the address bar and the history at once. */
function spendCode(signIn: (input: { code: string }) => void): void {
  const code = new URLSearchParams(location.hash.slice(1)).get('code');
  if (code === null) return;
  history.replaceState(null, '', location.pathname + location.search);
  signIn({ code });
}
