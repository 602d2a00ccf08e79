import type { Agent, FieldMessage, SavedAgent } from '@purser/shared-types';
import { useMutationState, useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { queries } from '@/api/queries';
import { pageOf } from '@/definitions/names';

/** The key of every write that replies with a `SavedAgent`. */
export const SAVE_AGENT = ['save-agent'];

/** Puts a write's reply in place at once, so that the version before it does not show until the next read. */
export function useShowSaved(): (saved: SavedAgent) => void {
  const client = useQueryClient();
  return ({ warnings, ...agent }) => client.setQueryData(queries.agent(agent.id).queryKey, agent);
}

export function useOpenSaved(how: 'push' | 'replace'): (saved: SavedAgent) => void {
  const showSaved = useShowSaved();
  const router = useRouter();

  return (saved) => {
    showSaved(saved);
    router[how](pageOf({ kind: 'agent', id: saved.id }));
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
