import { isAwaitingPerson } from '@purser/shared-types';
import type { Connection } from '../connection/connect.js';
import { whenAborted } from '../terminal/interrupts.js';
import { note, warn } from '../terminal/output.js';
import { decisionHint, previewView } from '../views/moves.js';
import { answerOf } from '../views/runs.js';
import { getRun } from './follow-run.js';

/** After a decision. With no server, the run goes on inside this command, which then says where it got to. */
export async function letRunGoOn({ api, idle, interrupted }: Connection, runId: string): Promise<void> {
  if (!idle) {
    note(`\nFor the run's answer: purser runs watch ${runId}`, 'dim');
    return;
  }
  await Promise.race([idle(), whenAborted(interrupted)]);
  if (interrupted.aborted) return;

  const run = await getRun(api, runId);
  const next = run.fund_moves.find(isAwaitingPerson);
  if (next) note(`\nThe run has another move.\n\n${previewView(next)}\n\n${decisionHint(next)}`);
  else if (run.error) warn(`The run then failed. ${run.error.message}`);
  else if (run.status === 'completed') note(`\nThe run has completed:\n${answerOf(run)}`);
  else note(`\nThe run is ${run.status}.`);
}
