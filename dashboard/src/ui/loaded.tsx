import { Skeleton, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { ErrorAlert } from './error-alert';

interface Props<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  /** How many placeholder lines to show while it loads. */
  lines?: number;
  children: (data: Data) => ReactNode;
}

/** A query's loading and error states. What was read once stays up, and the frame says if the server has gone. */
export function Loaded<Data>({ query, lines = 3, children }: Props<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.error) {
    return (
      <ErrorAlert error={query.error} title="This could not be loaded" onRetry={() => void query.refetch()} />
    );
  }
  return (
    <Stack gap="xs" role="status" aria-label="Loading">
      {Array.from({ length: lines }, (_, line) => (
        <Skeleton key={line} height={36} />
      ))}
    </Stack>
  );
}
