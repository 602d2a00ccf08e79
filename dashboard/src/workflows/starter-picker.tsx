import { Group, Radio, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Starter, STARTERS } from './starters';

export function StarterPicker({
  value,
  onChange,
}: {
  value: Starter;
  onChange: (starter: Starter) => void;
}): ReactNode {
  return (
    <Radio.Group
      label="Start from"
      value={value.id}
      onChange={(id) => onChange(STARTERS.find((each) => each.id === id) ?? value)}
    >
      <SimpleGrid cols={{ base: 2, md: 4 }} spacing="xs" mt={6}>
        {STARTERS.map(({ id, label, hint }) => (
          <Radio.Card
            key={id}
            value={id}
            p="sm"
            bg="var(--mantine-color-body)"
            style={{ display: 'grid', alignContent: 'start' }}
          >
            <Group gap="xs" wrap="nowrap" mb={4}>
              <Radio.Indicator size="xs" />
              <Text size="sm" fw={500}>
                {label}
              </Text>
            </Group>
            <Text size="xs" c="dimmed">
              {hint}
            </Text>
          </Radio.Card>
        ))}
      </SimpleGrid>
    </Radio.Group>
  );
}
