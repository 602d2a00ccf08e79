import type { RiskTier } from '@purser/shared-types';
import type { ReactNode } from 'react';
import { TIER_NAMES } from '@/format/words';
import { type Choice, Choices } from './choices';
import type { Wizard } from './use-wizard';

const RISKS: Choice<`${RiskTier}`>[] = [
  { value: '1', label: TIER_NAMES[1], description: 'Tier 1. Reads prices, news and balances.' },
  {
    value: '2',
    label: TIER_NAMES[2],
    description: 'Tier 2. May also use tools that send messages and events.',
  },
  { value: '3', label: 'Can move funds', description: 'Proposes fund moves. A person confirms each one.' },
];

const FUNDS: Choice<`${RiskTier}`>[] = [
  { value: '3', label: TIER_NAMES[3], description: 'Tier 3. Buy, sell and swap.' },
  {
    value: '4',
    label: TIER_NAMES[4],
    description: 'Tier 4. Also perps, transfers and withdrawals. By hand only.',
  },
];

export function RiskFields({ wizard: { draft, change, errorAt } }: { wizard: Wizard }): ReactNode {
  const tier = draft.risk_tier_max;
  const movesFunds = tier >= 3;
  const choose = (chosen: string): void => change({ risk_tier_max: Number(chosen) as RiskTier });

  return (
    <>
      <Choices
        label="Risk"
        choices={RISKS}
        value={movesFunds ? '3' : `${tier}`}
        onChange={(chosen) => (movesFunds && chosen === '3' ? undefined : choose(chosen))}
        error={movesFunds ? undefined : errorAt('risk_tier_max')}
      />
      {movesFunds && (
        <Choices
          label="Which fund moves"
          choices={FUNDS}
          value={`${tier}`}
          onChange={choose}
          error={errorAt('risk_tier_max')}
        />
      )}
    </>
  );
}
