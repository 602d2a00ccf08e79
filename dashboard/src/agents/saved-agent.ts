import type { Agent, FieldMessage, SavedAgent } from '@purser/shared-types';
import { useMutationState, useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { queries } from '@/api/queries';
import { pageOf } from '@/definitions/names';

/** The key of every write that replies with a `SavedAgent`. */
export const SAVE_AGENT = ['save-agent'];

export function useOpenSaved(how: 'push' | 'replace'): (saved: SavedAgent) => void {
  const client = useQueryClient();
  const router = useRouter();

  return ({ warnings, ...agent }) => {
    client.setQueryData(queries.agent(agent.id).queryKey, agent);
    router[how](pageOf({ kind: 'agent', id: agent.id }));
  };
}

/** The server gives warnings only in its reply to a write, so they are known for a version that this tab saved. */
export function useSaveWarnings({ id, version }: Agent): FieldMessage[] {
  const replies = useMutationState({
    filters: { mutationKey: SAVE_AGENT, status: 'success' },
    select: ({ state }) => state.data as SavedAgent,
  });
  return replies.find((saved) => saved.id === id && saved.version === version)?.warnings ?? [];
}
