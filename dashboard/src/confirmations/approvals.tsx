import { Alert } from '@mantine/core';
import type { FundMove } from '@purser/shared-types';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { actorWords } from '@/format/words';
import { tallyOf } from './quorum';

/** Who has confirmed a pending move, and who may not. */
export function Approvals({ move }: { move: FundMove }): ReactNode {
  const { status, confirmations, barred_person } = move;
  const tally = tallyOf(move);
  if (status !== 'pending' || (tally === null && barred_person === null)) return null;

  return (
    <Alert color="yellow" role="status" icon={<Users />} title={tally}>
      {confirmations.length > 0 &&
        `Confirmed by ${confirmations.map(({ by }) => actorWords(by)).join(', ')}. `}
      {tally && `Nothing is sent until ${move.confirmations_required} different people have confirmed. `}
      {barred_person !== null && `${barred_person} started the run, and cannot confirm.`}
    </Alert>
  );
}
