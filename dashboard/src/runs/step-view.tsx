import { Group, Stack, Text } from '@mantine/core';
import { ADHOC_STEP_ID, type FundMove, type RunStep } from '@purser/shared-types';
import type { ReactNode } from 'react';
import { MoveCard } from '@/confirmations/move-card';
import { between, duration } from '@/format/time';
import { label } from '@/format/words';
import { Markdown } from '@/ui/markdown';
import type { Activity } from './activity';
import { StateBadge } from './state-badge';
import type { StepState } from './step-state';
import { ToolCallView } from './tool-call-view';

interface Props {
  step: RunStep;
  state: StepState;
  activity: Activity[];
  moves: FundMove[];
}

export function StepView({ step, state, activity, moves }: Props): ReactNode {
  // The stored answer takes the place of its streamed chunks, which may be pruned or still on their way.
  const answer = step.kind === 'agent_turn' && typeof step.output === 'string' ? step.output : undefined;
  const shown = answer !== undefined && activity.at(-1)?.kind === 'text' ? activity.slice(0, -1) : activity;

  const body = (
    <Stack gap="xs">
      {shown.map((each, index) => {
        if (each.kind === 'text') return <Markdown key={index}>{each.text}</Markdown>;
        if (each.kind === 'call')
          return <ToolCallView key={index} call={each} open={step.finished_at === null} />;
        const move = moves.find(({ id }) => id === each.moveId);
        return move && <MoveCard key={index} move={move} />;
      })}
      {answer !== undefined && (
        <section aria-label="Answer">
          <Markdown>{answer}</Markdown>
        </section>
      )}
      <Outcome step={step} />
    </Stack>
  );
  if (step.id === ADHOC_STEP_ID) return body;

  return (
    <Stack gap={6} role="group" aria-label={`Step ${step.id}`}>
      <Group gap="xs">
        <Text size="sm" fw={600} miw={0}>
          {step.id}
        </Text>
        <Text size="xs" c="dimmed" mr="auto">
          {label(step.kind)}
          {step.finished_at && ` · ${between(step.started_at, step.finished_at)}`}
        </Text>
        <StateBadge state={state} />
      </Group>
      {body}
    </Stack>
  );
}

/** For the steps that call nothing, and so leave no other trace. */
function Outcome({ step: { kind, input, output } }: { step: RunStep }): ReactNode {
  const { seconds } = Object(input) as { seconds?: number };
  const { skipped, reason } = Object(output) as { skipped?: boolean; reason?: string };

  if (kind === 'condition' && typeof output === 'boolean')
    return <Text size="sm">It was {String(output)}.</Text>;
  if (kind === 'wait' && seconds !== undefined)
    return <Text size="sm">A wait of {duration(seconds * 1000)}.</Text>;
  return skipped && <Text size="sm">Skipped. {reason}</Text>;
}
