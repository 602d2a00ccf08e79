import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { type FundMove, isAwaitingPerson } from '@purser/shared-types';
import { type ReactNode, useId } from 'react';
import { usd } from '@/format/money';
import { StatusBadge } from '@/ui/badges';
import { moveDialog } from './dialog-address';
import { MoneyKindBadge } from './money-kind';
import { tallyOf } from './quorum';
import { TimeLeft } from './time-left';

/** A fund move in brief. It is decided in its dialog, where all of it is shown. */
export function MoveCard({ move, from }: { move: FundMove; from?: string }): ReactNode {
  const waits = isAwaitingPerson(move);
  const tally = tallyOf(move);
  const summaryId = useId();

  return (
    <Paper withBorder p="sm" role="group" aria-labelledby={summaryId}>
      <Group gap="sm" justify="space-between">
        <Stack gap={6} flex="1 1 14rem" miw={0}>
          <Text size="sm" fw={500} id={summaryId}>
            {move.preview.summary}
          </Text>
          <Group gap={6}>
            <StatusBadge status={move.status} />
            <MoneyKindBadge of={move} />
            <Text size="xs" c="dimmed" miw={0}>
              {usd(move.preview.value_usd)}
              {from && ` · from ${from}`}
              {move.status === 'pending' && (
                <>
                  {tally && ` · ${tally}`}
                  {' · '}
                  <TimeLeft until={move.expires_at} />
                </>
              )}
            </Text>
          </Group>
        </Stack>
        <Button
          size={waits ? 'sm' : 'xs'}
          variant={waits ? 'filled' : 'default'}
          onClick={() => moveDialog.show(move.id)}
        >
          {waits ? 'Review' : move.receipt ? 'Receipt' : 'Details'}
        </Button>
      </Group>
    </Paper>
  );
}
