import type { Run } from '@purser/shared-types';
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

export type Origin = Runnable | { kind: 'chat'; id: string };

/** A chat turn's run has no owner. */
export function originOf(run: Run): Origin {
  return (run.agent_id ?? run.workflow_id) === null
    ? { kind: 'chat', id: run.session_id ?? '' }
    : ownerOf(run);
}

export function pageOf({ kind, id }: Origin, tab?: string): string {
  return urlOf(kind === 'chat' ? '/chat' : `/${kind}s/detail`, { id, tab });
}

/** Gives an agent's or a workflow's name, archived or not. Until the lists have loaded, its id. */
export function useNameOf(): (origin: Origin) => string {
  const [agents, oldAgents, workflows, oldWorkflows] = useQueries({
    queries: [queries.agents(), queries.agents(true), queries.workflows(), queries.workflows(true)],
  });
  const lists = { agent: [agents, oldAgents], workflow: [workflows, oldWorkflows] };

  return ({ kind, id }) =>
    kind === 'chat'
      ? 'Chat'
      : (lists[kind]
          .flatMap<{ id: string; name: string }>(({ data }) => data ?? [])
          .find((each) => each.id === id)?.name ?? id);
}
