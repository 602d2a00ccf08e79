import {
  type FundMove,
  type FundMoveStatus,
  isAwaitingPerson,
  type Run,
  type Timestamp,
} from '@purser/shared-types';

const ON_THE_WAY: readonly FundMoveStatus[] = ['confirmed', 'submitting', 'submitted', 'unknown'];

/** Whether Purser will take the move further without a person. */
export function isOnItsWay({ status }: FundMove): boolean {
  return ON_THE_WAY.includes(status);
}

export function hasOutcome(move: FundMove): boolean {
  return move.status !== 'pending' && !isOnItsWay(move);
}

/** Whether the run has ended, or needs a person. */
export function isAtRest({ finished_at, fund_moves }: Run): boolean {
  return finished_at !== null || fund_moves.some(isAwaitingPerson);
}

/** When the `wait` step that the run is in ends. Such a run is `waiting`, but not for a person. */
export function waitsUntil({ steps }: Run): Timestamp | undefined {
  const step = steps.at(-1);
  if (step?.kind !== 'wait' || step.status !== 'running') return undefined;
  return (step.input as { until: Timestamp }).until;
}
