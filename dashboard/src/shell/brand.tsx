import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

export function Brand(): ReactNode {
  return (
    <Group component="span" gap="xs" wrap="nowrap">
      <img src="/icon.svg" alt="" width={26} height={26} />
      <Text component="span" fw={650} size="lg" c="var(--mantine-color-text)">
        Purser
      </Text>
    </Group>
  );
}
