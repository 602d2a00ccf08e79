import { Group, Loader, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './authoring.module.css';

/** Stays in the page while it is empty, since a screen reader announces only changes to what it already has. */
export function ProgressLabel({ words }: { words: string | null }): ReactNode {
  return (
    <Group role="status" aria-label="Progress" gap={8} wrap="nowrap" className={classes.progress}>
      {words && (
        <>
          <Loader size={14} aria-hidden />
          <Text size="sm" fw={500}>
            {words}
          </Text>
        </>
      )}
    </Group>
  );
}
