import { useQueries } from '@tanstack/react-query';
import type { Runnable } from '@/api/client';
import { urlOf } from '@/api/http';
import { queries } from '@/api/queries';

/** Runs, triggers and notifications belong to one or the other. */
export function ownerOf({
  agent_id,
  workflow_id,
}: {
  agent_id: string | null;
  workflow_id: string | null;
}): Runnable {
  return workflow_id === null ? { kind: 'agent', id: agent_id ?? '' } : { kind: 'workflow', id: workflow_id };
}

export function pageOf({ kind, id }: Runnable, tab?: string): string {
  return urlOf(`/${kind}s/detail`, { id, tab });
}

/** Gives an agent's or a workflow's name, archived or not. Until the lists have loaded, its id. */
export function useNameOf(): (runnable: Runnable) => string {
  const [agents, oldAgents, workflows, oldWorkflows] = useQueries({
    queries: [queries.agents(), queries.agents(true), queries.workflows(), queries.workflows(true)],
  });
  const lists = { agent: [agents, oldAgents], workflow: [workflows, oldWorkflows] };

  return ({ kind, id }) =>
    lists[kind].flatMap<{ id: string; name: string }>(({ data }) => data ?? []).find((each) => each.id === id)
      ?.name ?? id;
}
