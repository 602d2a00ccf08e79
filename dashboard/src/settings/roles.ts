import type { Role, Session, Token } from '@purser/shared-types';

export const ROLE_RIGHTS: Record<Role, string> = {
  viewer: 'Reads everything but tokens. Changes nothing.',
  runner: 'Also chats, starts and cancels runs, publishes events and decides test moves.',
  approver: 'Also confirms and rejects real fund moves, and freezes them.',
  admin:
    'Also edits agents and workflows, accepts proposals, manages tokens, limits and addresses, and unfreezes.',
};

/** A session has its token's name, which no other live token has. */
export function isTokenOf(session: Session | undefined, { name, revoked_at }: Token): boolean {
  return revoked_at === null && name === session?.name;
}
