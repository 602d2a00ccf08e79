import { Group, Modal, Stack, Text } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import type { FundMove } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { StatusBadge } from '@/ui/badges';
import { Loaded } from '@/ui/loaded';
import { useReturnFocus } from '@/ui/use-return-focus';
import { Approvals } from './approvals';
import { Decision } from './decision';
import { moveDialog, useOpenMoveId } from './dialog-address';
import { MoneyKindBadge } from './money-kind';
import { MoveOrigin } from './move-origin';
import { MoveOutcome } from './move-outcome';
import { MovePreview, MoveReceipt } from './move-terms';
import { Submissions } from './submissions';
import { TimeLeft } from './time-left';

export function MoveDialog(): ReactNode {
  const id = useOpenMoveId();
  const onPhone = useMediaQuery('(max-width: 36em)');
  useReturnFocus(id !== null);

  return (
    <Modal
      opened={id !== null}
      onClose={moveDialog.close}
      returnFocus={false}
      title="Fund move"
      size="34rem"
      fullScreen={onPhone}
      zIndex={250}
    >
      {id !== null && <OpenMove key={id} id={id} />}
    </Modal>
  );
}

function OpenMove({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useQuery({ ...queries.move(id), staleTime: 0 })} lines={6}>
      {(move) => <Move move={move} />}
    </Loaded>
  );
}

function Move({ move }: { move: FundMove }): ReactNode {
  const pending = move.status === 'pending';

  return (
    <Stack ref={catchFocus} tabIndex={-1} style={{ outline: 'none' }}>
      <Group gap="xs">
        <StatusBadge status={move.status} />
        <MoneyKindBadge of={move} />
        {pending && (
          <Text size="sm" c="dimmed" ml="auto">
            <TimeLeft until={move.expires_at} />
          </Text>
        )}
      </Group>
      <MoveOutcome move={move} />
      <Approvals move={move} />
      {!move.receipt && <Submissions move={move} />}
      {move.receipt ? <MoveReceipt move={move} receipt={move.receipt} /> : <MovePreview move={move} />}
      {move.receipt && <Submissions move={move} />}
      <MoveOrigin move={move} />
      <Decision move={move} />
    </Stack>
  );
}

/** The button that led to a new quote has gone, so reading starts again from the top. */
function catchFocus(terms: HTMLElement | null): void {
  if (document.activeElement === document.body) terms?.focus();
}
