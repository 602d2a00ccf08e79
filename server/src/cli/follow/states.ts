import type { FundMove, FundMoveStatus, Run } from '@purser/shared-types';

const ON_THE_WAY: readonly FundMoveStatus[] = ['confirmed', 'submitting', 'submitted', 'unknown'];

/** Whether Purser will take the move further without a person. */
export function isOnItsWay({ status }: FundMove): boolean {
  return ON_THE_WAY.includes(status);
}

export function hasOutcome(move: FundMove): boolean {
  return move.status !== 'pending' && !isOnItsWay(move);
}

export function hasEnded({ finished_at }: Run): boolean {
  return finished_at !== null;
}
