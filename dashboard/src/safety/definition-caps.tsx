import { ActionIcon, Group, Paper, Select, SimpleGrid, Text } from '@mantine/core';
import { CHAT_AGENT_ID } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { LimitInput } from './limit-input';
import { CAP_FIELDS, CAP_NAMES, type Capped, keyOf } from './limits';
import { useCappedName } from './names';
import type { LimitsDraft } from './use-limits-draft';

export function DefinitionCaps({ draft }: { draft: LimitsDraft }): ReactNode {
  const nameOf = useCappedName();
  const agents = useQuery(queries.agents()).data ?? [];
  const workflows = useQuery(queries.workflows()).data ?? [];
  const uncapped = [
    ...[{ id: CHAT_AGENT_ID }, ...agents].map(({ id }): Capped => ({ kind: 'agent', id })),
    ...workflows.map(({ id }): Capped => ({ kind: 'workflow', id })),
  ].filter((of) => !draft.rows.some((row) => keyOf(row) === keyOf(of)));

  const add = (key: string | null): void => {
    const chosen = uncapped.find((of) => keyOf(of) === key);
    if (chosen) draft.showRow(chosen, true);
  };

  return (
    <>
      {draft.rows.length > 0 && (
        <SimpleGrid cols={{ base: 1, md: 2 }} spacing="sm">
          {draft.rows.map((of) => (
            <Paper key={keyOf(of)} withBorder p="sm" pt="xs" role="group" aria-label={nameOf(of)}>
              <Group justify="space-between" wrap="nowrap" gap="xs">
                <Text size="sm" fw={600} truncate>
                  {nameOf(of)}
                </Text>
                <ActionIcon
                  variant="subtle"
                  color="gray"
                  aria-label={`Remove the caps of ${nameOf(of)}`}
                  onClick={() => draft.showRow(of, false)}
                >
                  <X />
                </ActionIcon>
              </Group>
              <SimpleGrid cols={2} spacing="sm">
                {CAP_FIELDS.map((field) => (
                  <LimitInput key={field} draft={draft} field={field} of={of} label={CAP_NAMES[field]} />
                ))}
              </SimpleGrid>
            </Paper>
          ))}
        </SimpleGrid>
      )}
      <Select
        aria-label="Add caps for"
        placeholder="Add an agent, a workflow or Chat"
        nothingFoundMessage="None is left to add"
        maw="22rem"
        withScrollArea={false}
        styles={{ dropdown: { maxHeight: '16rem', overflowY: 'auto' } }}
        data={uncapped.map((of) => ({ value: keyOf(of), label: nameOf(of) }))}
        value={null}
        onChange={add}
      />
    </>
  );
}
