import { Button, Checkbox, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { type ReactNode, useId } from 'react';
import { Facts } from '@/ui/facts';
import { ceilingFacts } from '../ceiling-facts';
import { type Fields, isUnattended, offersOptIn, otherTriggers } from './draft';
import { highestSavable } from './faults';
import type { Wizard } from './use-wizard';

/** The ceiling that each kind of run gets, why, and the ways out when the server would refuse to save. */
export function Clamp({ wizard }: { wizard: Wizard }): ReactNode {
  const { base, agent, change, errorAt } = wizard;
  const titleId = useId();
  const highest = highestSavable(agent);
  const refused = agent.risk_tier_max > highest;
  const lower = agent.risk_tier_max === 4 ? 3 : 2;

  return (
    <Paper
      component="section"
      aria-labelledby={titleId}
      p="sm"
      withBorder
      bg="var(--purser-canvas)"
      bd={refused ? '1px solid var(--mantine-color-yellow-text)' : undefined}
      tabIndex={-1}
      data-refusal={errorAt('risk_tier_max') && refused ? true : undefined}
    >
      <Stack gap="sm">
        <Title order={3} id={titleId}>
          What a run may do
        </Title>
        <Stack gap="sm" aria-live="polite">
          <Facts of={ceilingFacts(agent)} />
          <Text size="sm" c={refused ? 'var(--mantine-color-yellow-text)' : undefined}>
            {explain(agent)}
          </Text>
        </Stack>
        {offersOptIn(base, agent) && (
          <Checkbox
            label="Allow autonomous fund moves"
            description="I let this agent propose spot trades in runs that nobody started by hand. Each trade still waits for a person to confirm it."
            checked={agent.allow_autonomous_fund_moves}
            onChange={({ currentTarget }) => change({ allow_autonomous_fund_moves: currentTarget.checked })}
            error={errorAt('allow_autonomous_fund_moves')}
          />
        )}
        {refused && (
          <Group gap="xs">
            <Button size="xs" variant="default" onClick={() => change({ risk_tier_max: lower })}>
              Lower to tier {lower}
            </Button>
            {otherTriggers(base).length === 0 && (
              <Button size="xs" variant="default" onClick={() => change({ trigger: { kind: 'manual' } })}>
                Run by hand only
              </Button>
            )}
          </Group>
        )}
      </Stack>
    </Paper>
  );
}

function explain(agent: Fields): string {
  const tier = agent.risk_tier_max;
  if (tier < 3) return 'However it starts, it cannot propose a fund move.';
  if (tier > highestSavable(agent)) {
    return tier === 4
      ? 'Tier 4 is only for runs that a person starts, and no opt-in changes that. It cannot be saved with a trigger.'
      : 'A run that a trigger starts is clamped to tier 2 unless you opt in. It cannot be saved until you opt in, lower the tier or remove the trigger.';
  }
  if (agent.triggers.some(isUnattended)) {
    return 'You have opted in, so its trigger can start runs that propose spot trades. Nothing moves until a person confirms.';
  }
  const runner = tier === 4 ? " A runner token's runs are clamped to tier 3, except tests." : '';
  const inWorkflow = agent.allow_autonomous_fund_moves
    ? 'it reaches tier 3 at most, and only if the workflow has opted in too'
    : 'it is clamped to tier 2';
  return `Nothing moves until a person confirms.${runner} In a workflow that a trigger starts, ${inWorkflow}.`;
}
