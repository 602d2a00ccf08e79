import { Alert, Loader, type MantineColor } from '@mantine/core';
import type { FundMove, FundMoveStatus } from '@purser/shared-types';
import type { ReactNode } from 'react';

const OUTCOMES: Record<Exclude<FundMoveStatus, 'pending'>, [color: MantineColor, words: string]> = {
  confirmed: ['blue', 'Confirmed. Purser is checking it once more before it is sent.'],
  submitting: ['blue', 'It is being sent.'],
  submitted: ['blue', 'The venue has it. Waiting for it to settle.'],
  unknown: [
    'red',
    'It was sent, and no answer came. Purser is asking the venue, and will not send it again.',
  ],
  needs_review: [
    'red',
    'Purser cannot tell whether it happened. Look it up at the venue, then record what you found.',
  ],
  settled: ['green', 'The move settled.'],
  simulated: ['violet', 'This was a test, so it was simulated. No balance changed.'],
  failed: ['red', 'The move failed.'],
  rejected: ['gray', 'It was rejected. Nothing was sent.'],
  expired: ['gray', 'It expired before anybody confirmed it. Nothing was sent.'],
  cancelled: ['gray', 'It was cancelled.'],
  superseded: [
    'yellow',
    'A new quote took its place, and needs a confirmation of its own. Nothing was sent.',
  ],
};

const EXPIRED_IN_PART = 'It expired before enough people confirmed it. Nothing was sent.';

export function MoveOutcome({ move: { status, reason, confirmations } }: { move: FundMove }): ReactNode {
  if (status === 'pending') return null;
  const [color, words] = OUTCOMES[status];

  return (
    <Alert color={color} icon={color === 'blue' && <Loader size="xs" color="blue" />}>
      {status === 'expired' && confirmations.length > 0 ? EXPIRED_IN_PART : words}
      {reason && <div>{reason}</div>}
    </Alert>
  );
}
