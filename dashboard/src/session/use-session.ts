import { type Role, ROLES, type Session } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import { queries } from '@/api/queries';

export function useSession(): Session | undefined {
  return useQuery({ ...queries.session(), refetchOnMount: false }).data?.session ?? undefined;
}

/** Whether to offer a control that takes this role. The server checks again. */
export function useCan(needed: Role): boolean {
  const session = useSession();
  return session !== undefined && ROLES.indexOf(session.role) >= ROLES.indexOf(needed);
}
