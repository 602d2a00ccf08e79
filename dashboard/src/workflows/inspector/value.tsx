import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { JsonView } from '@/ui/json-view';

/** Something that a run was given or gave. Null is left out, but `false` and `0` are values. */
export function Value({ label, value }: { label: string; value: unknown }): ReactNode {
  if (value === null || value === undefined) return null;
  return (
    <Stack gap={4}>
      <Text size="sm" c="dimmed" aria-hidden>
        {label}
      </Text>
      <JsonView label={label} value={value} />
    </Stack>
  );
}
