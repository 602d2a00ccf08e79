import type { WorkflowBuild } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import { queries } from '@/api/queries';
import { type WorkLog, workLogOf } from './work-log';

export interface LiveBuild {
  build: WorkflowBuild;
  log: WorkLog;
}

/** Follows a build more closely than the list that it came in. One that has ended costs no request. */
export function useLiveBuild(known: WorkflowBuild): LiveBuild;
export function useLiveBuild(known: WorkflowBuild | undefined): LiveBuild | undefined;
export function useLiveBuild(known: WorkflowBuild | undefined): LiveBuild | undefined {
  const id = known?.id ?? '';
  const enabled = known?.status === 'building';
  const record = useQuery({ ...queries.build(id), enabled });
  const events = useQuery({ ...queries.buildEvents(id), enabled });
  if (!known) return undefined;

  const build = enabled ? (record.data ?? known) : known;
  return { build, log: workLogOf(build, events.data ?? []) };
}
