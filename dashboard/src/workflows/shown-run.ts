import type { Run, Workflow } from '@purser/shared-types';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { queries } from '@/api/queries';
import { useDrawerAddress } from '@/runs/drawer-address';
import { setParams, useParam } from '@/ui/use-address';

export const NO_RUN = 'none';

export interface ShownRun {
  /** A run's id, `NO_RUN`, or null for whichever is the latest. */
  asked: string | null;
  run: Run | undefined;
  recent: Run[];
  error: Error | null;
}

/** Kept in `?shown=`, which outlasts the drawer's own `?run=`. */
export function showRun(asked: string | null): void {
  setParams({ shown: asked, step: null, side: null });
}

/** The run that the canvas shows: the one in the drawer, or else the chosen one, or else the latest. */
export function useShownRun({ id, version }: Workflow): ShownRun {
  const recent = useInfiniteQuery(queries.runs({ workflow_id: id })).data?.pages[0]?.items ?? [];
  const inDrawer = useRun(useDrawerAddress().runId).data;
  const drawerId = inDrawer?.workflow_id === id ? inDrawer.id : null;
  const chosen = useParam('shown');
  useEffect(() => {
    if (drawerId !== null && drawerId !== chosen) showRun(drawerId);
  }, [drawerId, chosen]);

  const asked = drawerId ?? chosen;
  // An older version is drawn only on request: a person who has just saved expects to see what they saved.
  const latestId = recent[0]?.workflow_version === version ? recent[0].id : null;
  const runId = asked === NO_RUN ? null : (asked ?? latestId);
  const { data, error } = useRun(runId);
  const run = data ?? recent.find((each) => each.id === runId);
  return { asked, recent, run: run?.workflow_id === id ? run : undefined, error: run ? null : error };
}

function useRun(id: string | null): { data: Run | undefined; error: Error | null } {
  return useQuery({ ...queries.run(id ?? ''), enabled: id !== null });
}
