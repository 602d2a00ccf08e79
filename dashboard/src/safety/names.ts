import { CHAT_AGENT_ID } from '@purser/shared-types';
import { useNameOf } from '@/definitions/names';
import { CAP_NAMES, type Capped, type Change, LIMITS } from './limits';

/** An agent and a workflow can share a name, so the kind goes with it. */
export function useCappedName(): (of: Capped) => string {
  const nameOf = useNameOf();
  return (of) => (of.kind === 'agent' && of.id === CHAT_AGENT_ID ? 'Chat' : `${nameOf(of)} (${of.kind})`);
}

export function useLimitName(): (limit: Pick<Change, 'field' | 'of'>) => string {
  const nameOf = useCappedName();
  return ({ field, of }) =>
    of ? `${CAP_NAMES[field as keyof typeof CAP_NAMES]}, ${nameOf(of)}` : LIMITS[field].name;
}
