import type { FundMove } from '@purser/shared-types';
import { type Api, path, Refusal } from '../connection/api.js';
import type { Connection } from '../connection/connect.js';
import { EXIT, exitWith } from '../exit.js';
import { fail, type JsonOption, note, printData, warn } from '../terminal/output.js';
import { decisionHint, outcomeView, previewView } from '../views/moves.js';
import { getMove } from './decide-move.js';
import { followMove } from './follow-move.js';
import { letRunGoOn } from './let-run-go-on.js';
import { confirmOnce } from './own-say.js';
import { isOnItsWay } from './states.js';

/** Confirms exactly this move, prints its outcome and sets the exit code. */
export async function confirmMove(connection: Connection, id: string, options: JsonOption): Promise<void> {
  const { api, idle } = connection;
  let move = await followMove(connection, await confirm(api, id));
  while (move.superseded_by !== null) {
    note(`${outcomeView(move)}\n`, 'yellow');
    move = await followMove(connection, await getMove(api, move.superseded_by));
  }

  printData(move, options, move.status === 'pending' ? previewView : outcomeView);
  if (move.status === 'pending' || move.status === 'needs_review') {
    note(`\n${decisionHint(move)}`, 'yellow');
    exitWith(EXIT.waiting);
  } else if (isOnItsWay(move)) {
    const remedy = idle ? 'Start "purser serve" to have it followed.' : `See "purser moves get ${move.id}".`;
    fail(`The move has no outcome yet. Do not make it again. ${remedy}`);
  } else {
    if (move.status !== 'settled' && move.status !== 'simulated') {
      fail(`The move did not go through. ${move.reason ?? ''}`.trim());
    }
    await letRunGoOn(connection, move.run_id);
  }
}

/** A second confirmation by one person changes nothing, and the move waits as it did after their first. */
function confirm(api: Api, id: string): Promise<FundMove> {
  return confirmOnce(id, () => api.post<FundMove>(path`/v1/fund-moves/${id}/confirm`)).catch(
    (error: unknown) => {
      if (!(error instanceof Refusal && error.problem.code === 'already_confirmed')) throw error;
      warn(error.message);
      return getMove(api, id);
    },
  );
}
