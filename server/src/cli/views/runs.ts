import type { Dropped, Run } from '@purser/shared-types';
import { shorten, toJson } from '../terminal/clean.js';
import { withGutter } from '../terminal/gutter.js';
import { count, type Field, fields, listing, time } from '../terminal/layout.js';
import { movesView } from './moves.js';
import { stepView, valueView } from './steps.js';

/** The last step's output. An agent's run has one step. */
export function answerOf({ steps }: Run): string {
  return valueView(steps.at(-1)?.output);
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
    ['Workflow', run.workflow_id && `${run.workflow_id}, version ${String(run.workflow_version)}`],
    ['Chat', run.session_id],
    ['Started from', run.parent_run_id],
    ['Input', inputOf(run)],
    ['Trigger', run.trigger && toJson(run.trigger)],
    ['Started', `${time(run.created_at)} (${run.trigger_source}, by ${run.started_by.name})`],
    ['Finished', run.finished_at && time(run.finished_at)],
    ['Tier', `${run.effective_risk_tier} (the ${tierSourceOf(run)} ${run.requested_risk_tier})`],
    ['Usage', `${count(model_calls, 'model call')}, ${count(tool_calls, 'tool call')}, ${tokens}`],
    ['Funds moved', run.funds_moved ? 'yes' : 'no'],
    ...[...run.dropped_skills, ...run.dropped_tools].map(dropped),
  ]);
  const answer = run.status === 'completed' ? [withGutter(answerOf(run))] : [];
  return [
    details,
    ...(run.fund_moves.length > 0 ? [movesView(run.fund_moves)] : []),
    ...(run.workflow_id === null ? answer : run.steps.map(stepView)),
  ].join('\n\n');
}

export function runsView(runs: Run[]): string {
  return listing([
    ['ID', 'STATUS', 'AGENT OR WORKFLOW', 'TRIGGER', 'STARTED', 'INPUT'],
    ...runs.map((run) => [
      run.id,
      statusOf(run),
      run.workflow_id ?? run.agent_id ?? '(chat)',
      run.trigger_source,
      time(run.created_at),
      shorten(inputOf(run), 40),
    ]),
  ]);
}

function tierSourceOf({ agent_id, workflow_id }: Run): string {
  if (workflow_id !== null) return 'workflow needs';
  return agent_id === null ? 'chat allows' : 'agent allows';
}

function statusOf({ status, test }: Run): string {
  return test ? `${status} (test)` : status;
}

function inputOf({ input }: Run): string {
  return typeof input === 'string' || input === null ? (input ?? '') : toJson(input);
}
