import { Paper } from '@mantine/core';
import type { ToolCall } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { BuildLog } from '@/authoring/build-log';

interface Props {
  call: ToolCall;
  runId: string;
  /** Known once the call has its result. */
  buildId: string | undefined;
}

/** The work log of a `draft_workflow` call. */
export function DraftCard({ call, runId, buildId }: Props): ReactNode {
  const searches = buildId === undefined && call.status === 'started';
  const builds = useQuery({ ...queries.buildsOfRun(runId), enabled: searches }).data;
  // A run's calls go one at a time, so the build under way is this call's.
  const id = buildId ?? (searches ? builds?.find(({ status }) => status === 'building')?.id : undefined);
  if (id === undefined) return null;

  return (
    <Paper withBorder p="sm" role="group" aria-label="Workflow draft">
      <BuildLog id={id} />
    </Paper>
  );
}
