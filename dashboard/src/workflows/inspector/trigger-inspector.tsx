import { Divider, Stack, Text, Title } from '@mantine/core';
import type { Run, WorkflowDefinition } from '@purser/shared-types';
import type { ReactNode } from 'react';
import { dateTime } from '@/format/time';
import { SOURCE_NAMES } from '@/format/words';
import { Facts } from '@/ui/facts';
import { Section } from '@/ui/section';
import { TriggerWords } from '../trigger-words';
import { Value } from './value';

export function TriggerInspector({
  definition,
  run,
}: {
  definition: WorkflowDefinition;
  run: Run | undefined;
}): ReactNode {
  return (
    <Section title="Trigger">
      <Stack gap="sm">
        <Facts
          of={[
            ['Starts', <TriggerWords key="starts" triggers={definition.triggers} />],
            [
              'Fund moves',
              definition.allow_autonomous_fund_moves
                ? 'A run that a trigger starts may propose spot trades.'
                : 'A run that a trigger starts cannot propose any.',
            ],
          ]}
        />
        <Divider />
        {run ? (
          <>
            <Title order={3}>In this run</Title>
            <Facts
              of={[
                ['Source', SOURCE_NAMES[run.trigger_source]],
                ['Started by', run.started_by.name],
                ['Started', dateTime(run.created_at, { seconds: true })],
              ]}
            />
            <Value label="Input" value={run.input} />
            <Value label="Trigger payload" value={run.trigger} />
          </>
        ) : (
          <Text size="sm" c="dimmed">
            Choose a step to see what it does.
          </Text>
        )}
      </Stack>
    </Section>
  );
}
