'use client';

import type { Status } from '@purser/shared-types';
import { type ReactNode, useState } from 'react';
import { getStatus } from '../api/client';
import { SignInForm } from '../sign-in/sign-in-form';
import { StatusPanel } from '../status/status-panel';

export default function Home(): ReactNode {
  // The token lives only here, so nothing is left in the browser once the tab closes.
  const [session, setSession] = useState<{ token: string; status: Status }>();

  async function signIn(token: string): Promise<void> {
    setSession({ token, status: await getStatus(token) });
  }

  async function refresh(token: string): Promise<void> {
    const status = await getStatus(token);
    // A reply that comes after a sign-out must not sign the person back in.
    setSession((current) => (current?.token === token ? { token, status } : current));
  }

  if (!session) return <SignInForm onSignIn={signIn} />;
  return (
    <StatusPanel
      status={session.status}
      onRefresh={() => refresh(session.token)}
      onSignOut={() => setSession(undefined)}
    />
  );
}
