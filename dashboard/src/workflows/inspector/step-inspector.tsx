import { Alert, Divider, Stack, Text, Title } from '@mantine/core';
import type { Run, WorkflowStep } from '@purser/shared-types';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { MoveCard } from '@/confirmations/move-card';
import { between, dateTime } from '@/format/time';
import { StateBadge } from '@/runs/state-badge';
import { recordOf, stateOf } from '@/runs/step-state';
import { Facts } from '@/ui/facts';
import { Section } from '@/ui/section';
import { STEP_LOOKS } from '../describe-step';
import { movesOf } from '../progress';
import { type Catalog, movesFunds } from '../step-tiers';
import { StepDefinition } from './step-definition';
import { Value } from './value';

interface Props {
  step: WorkflowStep;
  steps: WorkflowStep[];
  catalog: Catalog;
  run: Run | undefined;
}

export function StepInspector({ step, steps, catalog, run }: Props): ReactNode {
  const funds = movesFunds(step, catalog)
    ? ' A fund move that it proposes waits for a person to confirm it.'
    : '';

  return (
    <Section
      title={`Step ${step.id}`}
      description={`${STEP_LOOKS[step.kind].name}.${funds}`}
      actions={run && <StateBadge state={stateOf(run, step.id)} />}
    >
      <Stack gap="sm">
        <StepDefinition step={step} steps={steps} catalog={catalog} />
        {run && (
          <>
            <Divider />
            <Title order={3}>In this run</Title>
            <InRun run={run} stepId={step.id} />
          </>
        )}
      </Stack>
    </Section>
  );
}

function InRun({ run, stepId }: { run: Run; stepId: string }): ReactNode {
  const record = recordOf(run, stepId);
  if (!record) {
    return (
      <Text size="sm">
        {run.finished_at ? 'The run did not reach this step.' : 'The run has not reached this step.'}
      </Text>
    );
  }
  const { started_at: started, finished_at: finished, error, input, output } = record;

  return (
    <>
      {error && (
        <Alert color="red" icon={<CircleAlert />}>
          {error.message}
        </Alert>
      )}
      {movesOf(run, stepId).map((move) => (
        <MoveCard key={move.id} move={move} />
      ))}
      <Facts
        of={[
          ['Started', dateTime(started, { seconds: true })],
          ['Took', finished && between(started, finished)],
        ]}
      />
      <Value label="Input" value={input} />
      <Value label="Output" value={output} />
    </>
  );
}
