import type { Proposal, Workflow, WorkflowBuild } from '@purser/shared-types';
import { type Api, path, Refusal } from '../connection/api.js';
import type { Connection } from '../connection/connect.js';
import { EXIT, exitWith } from '../exit.js';
import { indent } from '../terminal/layout.js';
import { fail, type JsonOption, note, print, printJson } from '../terminal/output.js';
import { spell } from '../terminal/spelling.js';
import { changesView } from '../views/builds.js';
import { proposalView } from '../views/proposals.js';
import { workflowDefinitionView } from '../views/workflows.js';
import { showWorkLog } from './work-log.js';

/** Shows a build's work log, then prints what came of it and sets the exit code. Ctrl-C cancels the build. */
export async function followBuild(
  { api, interrupted }: Connection,
  id: string,
  { json }: JsonOption,
): Promise<void> {
  await showWorkLog(api, id, interrupted);
  if (interrupted.aborted) await cancel(api, id);
  const build = await api.get<WorkflowBuild>(path`/v1/workflow-builds/${id}`);
  if (json) printJson(build);

  if (build.status !== 'committed' && build.status !== 'asked') {
    fail(build.reply ?? 'The build was cancelled.');
    return;
  }
  if (build.status === 'asked') exitWith(EXIT.failed);
  if (json) return;
  if (build.status === 'committed') print(await savedView(api, build));
  if (build.reply !== null) print(build.reply);
  if (build.proposal_id === null) note(nextStep(build), 'dim');
  else note(`\n${proposalView(await api.get<Proposal>(path`/v1/proposals/${build.proposal_id}`))}`);
}

async function savedView(
  api: Api,
  { workflow_id, from_version, version, changes }: WorkflowBuild,
): Promise<string> {
  const id = workflow_id ?? '';
  if (from_version !== null)
    return `Changed ${id} (version ${String(version)}).\n${indent(changesView(changes))}`;
  const workflow = await api.get<Workflow>(path`/v1/workflows/${id}`);
  return `Created ${id} (version ${String(version)}, a draft).\n${indent(workflowDefinitionView(workflow))}`;
}

function nextStep({ id, status, workflow_id, from_version }: WorkflowBuild): string {
  const workflows = spell('workflows');
  if (status === 'asked') {
    const verb = workflow_id === null ? `generate --reply-to ${id}` : `refine ${workflow_id}`;
    return `Nothing was saved. To answer:\n  ${workflows} ${verb} "ANSWER"`;
  }
  return from_version === null
    ? `To arm its triggers: ${workflows} publish ${workflow_id ?? ''}`
    : `To go back: ${workflows} revert ${workflow_id ?? ''} ${from_version}`;
}

async function cancel(api: Api, id: string): Promise<void> {
  note('Cancelling the build…', 'dim');
  await api.post(path`/v1/workflow-builds/${id}/cancel`).catch((error: unknown) => {
    // It has ended meanwhile, and its own status says how.
    if (!(error instanceof Refusal && error.problem.status === 409)) throw error;
  });
}
