import { setTimeout as sleep } from 'node:timers/promises';
import type { FundMove } from '@purser/shared-types';
import { type Api, path, Refusal } from '../connection/api.js';
import type { Connection } from '../connection/connect.js';
import type { Ask } from '../terminal/ask.js';
import { note, warn } from '../terminal/output.js';
import { decisionHint, previewView } from '../views/moves.js';
import { confirmOnce, hasHadSay } from './own-say.js';

const POLL_MS = 1000;

export function getMove(api: Api, id: string): Promise<FundMove> {
  return api.get(path`/v1/fund-moves/${id}`);
}

/** Shows a move that waits for a person, and asks if it can. False if it is left undecided. */
export async function decideMove(connection: Connection, move: FundMove): Promise<boolean> {
  const { api, interrupted, ask } = connection;
  note(`\n${previewView(move)}\n`);
  let left = false;
  if (move.status === 'pending' && ask && !hasHadSay(move.id)) {
    const answer = await askWhilePending(connection, move, ask);
    if (answer !== undefined) await send(api, move, answer ? 'confirm' : 'reject');
    else left = interrupted.aborted;
  }
  const now = left ? move : await getMove(api, move.id);
  if (now.status !== move.status) return true;
  note(decisionHint(now), 'yellow');
  return false;
}

/** The question is withdrawn when the move expires, or somebody else decides it. */
async function askWhilePending(
  { api, interrupted }: Connection,
  move: FundMove,
  ask: Ask,
): Promise<boolean | undefined> {
  const over = new AbortController();
  const watch = async (): Promise<void> => {
    while (await sleep(POLL_MS, true, { signal: over.signal }).catch(() => false)) {
      const { status } = await getMove(api, move.id).catch(() => move);
      if (status !== 'pending') over.abort();
    }
  };
  void watch();
  const question = move.test ? 'Confirm this test move?' : 'Confirm this move?';
  return ask(question, AbortSignal.any([interrupted, over.signal])).finally(() => over.abort());
}

async function send(api: Api, { id }: FundMove, decision: 'confirm' | 'reject'): Promise<void> {
  const post = (): Promise<unknown> => api.post(path`/v1/fund-moves/${id}/${decision}`);
  try {
    await (decision === 'confirm' ? confirmOnce(id, post) : post());
  } catch (error) {
    // A freeze, a role that may not decide, or a race lost: the move's own status says what follows.
    if (!(error instanceof Refusal)) throw error;
    warn(error.message);
  }
}
