import { type FieldMessage, type RiskTier, sourceCeiling } from '@purser/shared-types';
import { ApiError, fieldErrors } from '@/api/http';
import { type Fields, shownIndex } from './draft';

export type Step = 1 | 2 | 3;

const STEP_OF: Record<string, Step> = {
  name: 2,
  description: 2,
  system_prompt: 2,
  skill_ids: 2,
  discovery_mode: 3,
  risk_tier_max: 3,
  trigger: 3,
  allow_autonomous_fund_moves: 3,
  notifications: 3,
};

export function fieldOf({ path }: FieldMessage): string {
  return path.replace(/[.[].*/, '');
}

/** Nothing for a field that the form does not show. */
export function stepOf(fault: FieldMessage): Step | undefined {
  return STEP_OF[fieldOf(fault)];
}

/** The highest tier that the server saves with these triggers. */
export function highestSavable({ triggers, allow_autonomous_fund_moves }: Fields): RiskTier {
  return Math.min(
    4,
    ...triggers.map(({ kind }) => sourceCeiling(kind, allow_autonomous_fund_moves)),
  ) as RiskTier;
}

/** What is plain without asking the server. */
export function faultsOf(agent: Fields): FieldMessage[] {
  return [
    !agent.name && { path: 'name', message: 'Give the agent a name.' },
    !agent.system_prompt.trim() && { path: 'system_prompt', message: 'Say what the agent should do.' },
    agent.risk_tier_max > highestSavable(agent) && {
      path: 'risk_tier_max',
      message: 'This is more than its trigger allows. See "What a run may do" below.',
    },
  ].filter((fault) => fault !== false);
}

/** The server's refusal, by the form's own fields. */
export function refusalsOf(error: Error | null, base: Fields): FieldMessage[] {
  if (error instanceof ApiError && error.code === 'agent_exists') {
    const which = error.message.replace(/ Choose another id.*/s, '');
    return [{ path: 'name', message: `${which} The id comes from the name, so choose another name.` }];
  }
  return fieldErrors(error).map((fault) => ({
    ...fault,
    path: fault.path
      .replace(`triggers[${shownIndex(base)}]`, 'trigger')
      .replace('confirm_autonomous', 'allow_autonomous'),
  }));
}
