import type { Workflow } from '@purser/shared-types';
import { useInfiniteQuery } from '@tanstack/react-query';
import { queries } from '@/api/queries';
import { useLiveBuild } from './use-live-build';
import { describeProgress, SAVING } from './work-log';

export interface Progress {
  /** What a build is doing to the workflow, whoever began it. */
  words: string | null;
  /** True as well until it is known that no build is under way. */
  busy: boolean;
}

export function useProgress({ id, version }: Workflow): Progress {
  const builds = useInfiniteQuery(queries.builds(id));
  const live = useLiveBuild(builds.data?.pages[0]?.items[0]);
  if (!live) return { words: null, busy: builds.isPending };
  if (live.build.status === 'building') return { words: describeProgress(live.log), busy: true };

  // The build may be seen to end a moment before the page has the version that it saved.
  const isBehind = (live.build.version ?? 0) > version;
  return { words: isBehind ? SAVING : null, busy: isBehind };
}
