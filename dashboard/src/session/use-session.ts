import { type Role, ROLES, type Session } from '@purser/shared-types';
import { createContext, use } from 'react';

export interface SignedIn {
  session: Session;
  /** Signs out, and drops all that the pages hold. */
  signOut: () => void;
}

export const SignedInContext = createContext<SignedIn | undefined>(undefined);

export function useSession(): Session | undefined {
  return use(SignedInContext)?.session;
}

/** Whether to offer a control that takes this role. The server checks again. */
export function useCan(needed: Role): boolean {
  const session = useSession();
  return session !== undefined && ROLES.indexOf(session.role) >= ROLES.indexOf(needed);
}
