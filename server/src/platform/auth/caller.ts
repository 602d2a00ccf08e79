import { type Actor, ACTOR_KINDS, type Role, ROLES } from '@purser/shared-types';
import { PurserError } from '../errors/index.js';
import { OneOf, Text } from '../validation/index.js';

/** The holder of a valid token, or a listed approver in Telegram. Only this module and `approvals` make one. */
export interface Caller {
  actor: Actor;
  role: Role;
}

export const SYSTEM_ACTOR: Actor = { kind: 'system', id: 'purser', name: 'Purser' };

export function runActor(runId: string): Actor {
  return { kind: 'run', id: runId, name: runId };
}

export function requireRole(caller: Pick<Caller, 'role'>, needed: Role, toDo: string): void {
  if (ROLES.indexOf(caller.role) >= ROLES.indexOf(needed)) return;
  const message = `It takes the role "${needed}" or higher to ${toDo}, and this token has "${caller.role}".`;
  throw new PurserError('forbidden', 'forbidden', message);
}

export class ActorDto implements Actor {
  @OneOf(ACTOR_KINDS) kind!: Actor['kind'];
  @Text() id!: string;
  @Text() name!: string;
  @Text({ optional: true, description: 'Who holds the token, where that is not its name.' }) person?: string;
}
