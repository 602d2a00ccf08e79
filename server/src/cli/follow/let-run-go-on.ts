import { isAwaitingPerson } from '@purser/shared-types';
import type { Connection } from '../connection/connect.js';
import { withGutter } from '../terminal/gutter.js';
import { time } from '../terminal/layout.js';
import { note, warn } from '../terminal/output.js';
import { spell } from '../terminal/spelling.js';
import { decisionHint, previewView } from '../views/moves.js';
import { answerOf } from '../views/runs.js';
import { isAtRest } from './states.js';
import { stalledMessage, takeFurther } from './take-further.js';

/** After a decision. With no server, the run goes on inside this command, which then says where it got to. */
export async function letRunGoOn(connection: Connection, runId: string): Promise<void> {
  const { idle, interrupted } = connection;
  if (!idle) {
    note(`\nFor the run's answer: ${spell(`runs watch ${runId}`)}`, 'dim');
    return;
  }
  const run = await takeFurther(connection, runId, {
    signal: interrupted,
    staysForWaits: true,
    onWait: (until) => note(`\nThe run waits until ${time(until)}.`, 'dim'),
  }).catch((error: unknown) => {
    if (!interrupted.aborted) throw error;
  });
  if (!run) return;

  const next = run.fund_moves.find(isAwaitingPerson);
  if (next) note(`\nThe run has another move.\n\n${previewView(next)}\n\n${decisionHint(next)}`);
  else if (run.error) warn(`The run then failed. ${run.error.message}`);
  else if (run.status === 'completed')
    note(`\nThe run has completed:\n${withGutter(answerOf(run), process.stderr)}`);
  else if (isAtRest(run)) note(`\nThe run is ${run.status}.`);
  else warn(stalledMessage(run));
}
