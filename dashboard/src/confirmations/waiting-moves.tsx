import { Stack } from '@mantine/core';
import type { FundMove } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { originOf, useNameOf } from '@/definitions/names';
import { MoveCard } from './move-card';

export function WaitingMoves({ moves }: { moves: FundMove[] }): ReactNode {
  return (
    <Stack gap="xs">
      {moves.map((move) => (
        <WaitingMove key={move.id} move={move} />
      ))}
    </Stack>
  );
}

function WaitingMove({ move }: { move: FundMove }): ReactNode {
  const nameOf = useNameOf();
  const run = useQuery({ ...queries.run(move.run_id), refetchInterval: false }).data;
  return <MoveCard move={move} from={run && nameOf(originOf(run))} />;
}
