import { type AgentDefinition, sourceCeiling, type TriggerSource } from '@purser/shared-types';
import { TierBadge } from '@/ui/badges';
import type { Fact } from '@/ui/facts';

type Asking = Pick<AgentDefinition, 'risk_tier_max' | 'allow_autonomous_fund_moves' | 'triggers'>;

const STARTS = {
  manual: 'Run by hand',
  cron: 'On its schedule',
  once: 'At its set time',
  event: 'On its event',
} satisfies Partial<Record<TriggerSource, string>>;

/** The highest tier that a run gets, for each way in which the agent can start. */
export function ceilingFacts({
  risk_tier_max: asked,
  allow_autonomous_fund_moves,
  triggers,
}: Asking): Fact[] {
  const sources = new Set(['manual' as const, ...triggers.map(({ kind }) => kind)]);
  return [...sources].map((source) => {
    const allowed = sourceCeiling(source, allow_autonomous_fund_moves);
    return [STARTS[source], <TierBadge key={source} tier={allowed < asked ? allowed : asked} />];
  });
}
