import { setTimeout as sleep } from 'node:timers/promises';
import type { FundMove } from '@purser/shared-types';
import type { Connection } from '../connection/connect.js';
import { note } from '../terminal/output.js';
import { getMove } from './decide-move.js';
import { isOnItsWay } from './states.js';

const FIRST_PAUSE_MS = 50;
const MAX_PAUSE_MS = 1000;

/**
 * Gives the move once it has an outcome, or as it stands when nothing here will take it further or the person
 * interrupts. It polls, because a sent move outlives its run's event stream.
 */
export async function followMove(
  { api, idle, interrupted }: Connection,
  confirmed: FundMove,
): Promise<FundMove> {
  const work = { done: false };
  void idle?.().then(() => (work.done = true));
  let move = confirmed;
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, MAX_PAUSE_MS)) {
    await sleep(pauseMs);
    // With no server, this process must stay for the send anyway, so it may as well report it.
    const lastLook = idle ? work.done : interrupted.aborted;
    const before = move.status;
    move = await getMove(api, move.id);
    if (lastLook || !isOnItsWay(move)) return move;
    if (move.status === 'unknown' && before !== 'unknown') {
      note(
        'The venue has not answered. Purser is looking the move up, and will not send it again.',
        'yellow',
      );
    }
  }
}
