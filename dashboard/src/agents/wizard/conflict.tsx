import { Alert, Button, Group, Stack } from '@mantine/core';
import type { Agent } from '@purser/shared-types';
import { GitCompareArrows } from 'lucide-react';
import type { ReactNode } from 'react';
import { label } from '@/format/words';
import { Facts } from '@/ui/facts';
import { JsonView } from '@/ui/json-view';
import { changedFields, type Fields } from './draft';

interface Props {
  base: Agent;
  mine: Fields;
  theirs: Agent;
  onKeep: () => void;
  onDiscard: () => void;
}

export function Conflict({ base, mine, theirs, onKeep, onDiscard }: Props): ReactNode {
  const changed = changedFields(base, theirs);
  const both = changedFields(base, mine).filter((name) => changed.includes(name));

  return (
    <Alert
      color="yellow"
      icon={<GitCompareArrows />}
      title={`Version ${theirs.version} was saved while you were editing`}
      tabIndex={-1}
      data-refusal
    >
      <Stack gap="xs">
        <div>
          Your changes are still here, and not saved.{' '}
          {changed.length > 0 ? 'That version has:' : 'That version changed nothing that this form shows.'}
        </div>
        <Facts
          of={changed.map((name) => [
            label(name),
            <JsonView key={name} label={`Their ${name}`} value={theirs[name]} />,
          ])}
        />
        {both.length > 0 && (
          <div>
            You both changed: {both.map(label).join(', ')}. If you keep your changes, yours win there.
          </div>
        )}
        <Group gap="xs">
          <Button size="xs" onClick={onKeep}>
            Keep my changes
          </Button>
          <Button size="xs" variant="default" onClick={onDiscard}>
            Discard mine
          </Button>
        </Group>
      </Stack>
    </Alert>
  );
}
