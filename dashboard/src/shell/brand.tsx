import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** `compact` leaves the name out on a phone. */
export function Brand({ compact }: { compact?: boolean }): ReactNode {
  return (
    <Group component="span" gap="xs" wrap="nowrap">
      <img src="/icon.svg" alt="" width={26} height={26} />
      <Text
        component="span"
        visibleFrom={compact ? 'xs' : undefined}
        fw={650}
        size="lg"
        c="var(--mantine-color-text)"
      >
        Purser
      </Text>
    </Group>
  );
}
