import { type FundMove, isAwaitingPerson, type Run } from '@purser/shared-types';
import { type Api, path, Refusal } from '../connection/api.js';
import type { Connection } from '../connection/connect.js';
import { runEvents } from '../connection/run-events.js';
import { EXIT, exitWith } from '../exit.js';
import { fail, type JsonOption, note, print, printJson } from '../terminal/output.js';
import { answerOf } from '../views/runs.js';
import { decideMove, getMove } from './decide-move.js';
import { Progress } from './progress.js';
import { hasEnded } from './states.js';

export interface FollowOptions extends JsonOption {
  /** Only the command that started a run cancels it on Ctrl-C. */
  cancelOnInterrupt: boolean;
}

interface Position {
  lastEventId: number;
  cancelReason?: string;
}

/** How long events that are already on their way get, once it is clear that no more will follow. */
const DRAIN_MS = 250;

export function getRun(api: Api, id: string): Promise<Run> {
  return api.get(path`/v1/runs/${id}`);
}

/** Shows a run's progress and asks about its moves, then prints its output and sets the exit code. */
export async function followRun(
  connection: Connection,
  runId: string,
  options: FollowOptions,
): Promise<void> {
  const { api, interrupted, idle } = connection;
  const progress = new Progress();
  const position: Position = { lastEventId: 0 };
  let move: FundMove | undefined;
  do {
    move = await showUntilRest(connection, runId, position, progress).finally(() => progress.endLine());
  } while (move && (await decideMove(connection, move)));

  if (!move && interrupted.aborted && options.cancelOnInterrupt) {
    await cancel(api, runId);
    await idle?.();
  }
  const run = await getRun(api, runId);
  for (const each of run.fund_moves) progress.showMove(each);
  if (options.json) printJson(run);

  if (run.status === 'completed') {
    const answer = answerOf(run);
    const onScreen = process.stdout.isTTY && process.stderr.isTTY && progress.endsWith(answer);
    if (!options.json && !onScreen) print(answer);
  } else if (run.status === 'failed') {
    fail(`The run failed. ${run.error?.message ?? ''}`);
  } else if (run.status === 'cancelled') {
    fail(`The run was cancelled. ${position.cancelReason ?? ''}`.trim());
  } else if (move) {
    exitWith(EXIT.waiting);
  } else if (interrupted.aborted) {
    fail(`Stopped watching. The run is still ${run.status}.`);
  } else {
    fail(`The run is ${run.status}, and no server is running to take it further. Start "purser serve".`);
  }
}

/** Gives the move that needs a person. Nothing if the run has ended or stalled, or the person interrupts. */
async function showUntilRest(
  { api, idle, interrupted }: Connection,
  runId: string,
  position: Position,
  progress: Progress,
): Promise<FundMove | undefined> {
  const over = new AbortController();
  const stopIfStalled = async (): Promise<void> => {
    if (over.signal.aborted) return;
    const run = await getRun(api, runId);
    if (hasEnded(run) || run.fund_moves.some(isAwaitingPerson)) return;
    setTimeout(() => over.abort(), DRAIN_MS).unref();
  };
  idle?.()
    .then(stopIfStalled)
    .catch(() => over.abort());

  try {
    const signal = AbortSignal.any([interrupted, over.signal]);
    for await (const event of runEvents(api, runId, position.lastEventId, signal)) {
      position.lastEventId = event.id;
      progress.show(event);
      if (event.type === 'workflow:cancelled') position.cancelReason = event.data.reason;
      if ('move' in event.data && isAwaitingPerson(event.data.move)) {
        // The event may be old news: the bypass, or somebody else, can have decided since.
        const move = await getMove(api, event.data.move.id);
        if (move.status === event.data.move.status && !interrupted.aborted) return move;
      }
    }
    return undefined;
  } finally {
    over.abort();
  }
}

async function cancel(api: Api, runId: string): Promise<void> {
  note('Cancelling the run…', 'dim');
  await api.post(path`/v1/runs/${runId}/cancel`).catch((error: unknown) => {
    if (!(error instanceof Refusal && error.problem.code === 'run_ended')) throw error;
  });
}
