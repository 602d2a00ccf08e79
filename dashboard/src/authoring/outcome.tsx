import { Alert, Group, Stack, Text } from '@mantine/core';
import type { WorkflowBuild } from '@purser/shared-types';
import { CircleCheck, Info, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import classes from './authoring.module.css';
import { CardView } from './card-view';
import { ChangesView } from './changes-view';

export function Outcome({ build }: { build: WorkflowBuild }): ReactNode {
  switch (build.status) {
    case 'building':
      return null;
    case 'committed':
      return <Committed build={build} />;
    case 'asked':
      return (
        <div role="status">
          <Text size="sm" className={classes.words}>
            {build.reply}
          </Text>
          <Text size="xs" c="dimmed">
            Nothing was saved.
          </Text>
        </div>
      );
    case 'rolled_back':
      return (
        <Alert color="yellow" icon={<Undo2 />} role="status" title="Nothing was changed">
          {build.reply}
        </Alert>
      );
  }
}

function Committed({ build }: { build: WorkflowBuild }): ReactNode {
  const { cards, changes, reply, version, from_version } = build;
  const isRefine = from_version !== null;

  return (
    <>
      {cards.map((card, index) => (
        <CardView key={index} card={card} marked={isRefine} />
      ))}
      <Stack gap="xs" mt={4}>
        <Group gap={6} role="status" c="var(--mantine-color-green-text)">
          <CircleCheck size={14} />
          <Text size="sm" fw={500}>
            {isRefine ? `Saved as version ${version}` : 'Saved as a draft'}
          </Text>
        </Group>
        {changes.length > 0 && <ChangesView changes={changes} />}
        {reply && (
          <Alert color="blue" icon={<Info />} role="note">
            {reply}
          </Alert>
        )}
      </Stack>
    </>
  );
}
