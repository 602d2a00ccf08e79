'use client';

import type { ReactNode } from 'react';
import { ErrorAlert } from '@/ui/error-alert';
import { Page } from '@/ui/page';

export default function Crashed({ error }: { error: Error }): ReactNode {
  return (
    <Page title="This page broke" description="Runs go on, and no fund move was decided by it.">
      <ErrorAlert error={error} onRetry={() => location.reload()} />
    </Page>
  );
}
