import { ADHOC_STEP_ID, type Dropped, type Run } from '@purser/shared-types';
import { shorten, toJson } from '../terminal/clean.js';
import { count, type Field, fields, table, time } from '../terminal/layout.js';
import { movesView } from './moves.js';

export function answerOf({ output }: Run): string {
  const answer = output[ADHOC_STEP_ID];
  return typeof answer === 'string' ? answer : toJson(output, 2);
}

export function runView(run: Run): string {
  const { model_calls, tool_calls, total_tokens, estimated } = run.usage;
  const tokens = `${estimated ? 'about ' : ''}${count(total_tokens, 'token')}`;
  const dropped = ({ name, reason }: Dropped): Field => ['Dropped', `${name}: ${reason}`];
  const details = fields([
    ['Run', run.id],
    ['Status', statusOf(run)],
    ['Error', run.error?.message],
    ['Agent', run.agent_id],
    ['Input', inputOf(run)],
    ['Started', `${time(run.created_at)} (${run.trigger_source}, by ${run.started_by.name})`],
    ['Finished', run.finished_at && time(run.finished_at)],
    ['Tier', `${run.effective_risk_tier} (the agent allows ${run.requested_risk_tier})`],
    ['Usage', `${count(model_calls, 'model call')}, ${count(tool_calls, 'tool call')}, ${tokens}`],
    ['Funds moved', run.funds_moved ? 'yes' : 'no'],
    ...[...run.dropped_skills, ...run.dropped_tools].map(dropped),
  ]);
  return [
    details,
    ...(run.fund_moves.length > 0 ? [movesView(run.fund_moves)] : []),
    ...(run.status === 'completed' ? [answerOf(run)] : []),
  ].join('\n\n');
}

export function runsView(runs: Run[]): string {
  return table([
    ['ID', 'STATUS', 'AGENT', 'STARTED', 'INPUT'],
    ...runs.map((run) => [
      run.id,
      statusOf(run),
      run.agent_id ?? '',
      time(run.created_at),
      shorten(inputOf(run), 40),
    ]),
  ]);
}

function statusOf({ status, test }: Run): string {
  return test ? `${status} (test)` : status;
}

function inputOf({ input }: Run): string {
  return typeof input === 'string' || input === null ? (input ?? '') : toJson(input);
}
