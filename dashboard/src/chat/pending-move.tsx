import { Group, Paper, Stack, Text } from '@mantine/core';
import { useDocumentVisibility, useIntersection } from '@mantine/hooks';
import type { FundMove } from '@purser/shared-types';
import { type ReactNode, useEffect } from 'react';
import { Approvals } from '@/confirmations/approvals';
import { ARMING_MS, Decision } from '@/confirmations/decision';
import { MoneyKindBadge } from '@/confirmations/money-kind';
import { MovePreview } from '@/confirmations/move-terms';
import { TimeLeft } from '@/confirmations/time-left';
import { StatusBadge } from '@/ui/badges';
import classes from './chat.module.css';

/** Calls `onSeen` once its terms have been in view for as long as its Confirm button takes to arm. */
export function PendingMove({ move, onSeen }: { move: FundMove; onSeen: (id: string) => void }): ReactNode {
  const { ref, entry } = useIntersection<HTMLDivElement>({ threshold: 0.25 });
  const tabShows = useDocumentVisibility() === 'visible';
  const inView = tabShows && entry?.isIntersecting === true;

  useEffect(() => {
    if (!inView) return undefined;
    const timer = setTimeout(() => onSeen(move.id), ARMING_MS);
    return () => clearTimeout(timer);
  }, [inView, move.id, onSeen]);

  return (
    <Paper withBorder p="md" component="section" aria-label="Fund move to decide" className={classes.pending}>
      <Stack gap="sm">
        <Group gap="xs">
          <StatusBadge status={move.status} />
          <MoneyKindBadge of={move} />
          <Text size="sm" c="dimmed" ml="auto">
            <TimeLeft until={move.expires_at} />
          </Text>
        </Group>
        <Stack gap="sm" ref={ref}>
          <MovePreview move={move} />
        </Stack>
        <Approvals move={move} />
        <Decision move={move} inline />
      </Stack>
    </Paper>
  );
}
