import type { RevertWorkflowInput, WorkflowBuild } from '@purser/shared-types';
import type { Command } from 'commander';
import { path } from '../connection/api.js';
import { withConnection } from '../connection/connect.js';
import { followBuild } from '../follow/follow-build.js';
import type { JsonOption } from '../terminal/output.js';
import { localTimezone } from '../timezone.js';
import { changeDefinition, ifMatch } from './change-definition.js';
import { dataCommand, wholeNumber } from './options.js';

interface RevertOptions extends JsonOption {
  ifVersion?: number;
  confirmAutonomousFundMoves?: boolean;
}

const HELP = `
The work log goes to standard error, and the result to standard output. If the
model asks a question, or fails three times, nothing is saved and the command
exits 1. Ctrl-C cancels the build.`;

export function addAuthoringCommands(workflows: Command): void {
  dataCommand(workflows, 'generate <prompt>', 'draft a workflow from plain English')
    .option('--reply-to <id>', 'answer the question that this build asked')
    .addHelpText('after', HELP)
    .action((prompt: string, { replyTo, json }: JsonOption & { replyTo?: string }) =>
      build('/v1/workflows/generate', { prompt, reply_to: replyTo }, { json }),
    );
  dataCommand(workflows, 'refine <id> <message>', 'change a workflow in plain English')
    .addHelpText('after', HELP)
    .action((id: string, message: string, options: JsonOption) =>
      build(path`/v1/workflows/${id}/refine`, { message }, options),
    );
  dataCommand(workflows, 'revert <id>', 'save an earlier version as a new one')
    .argument('<version>', 'the version to go back to', wholeNumber)
    .option('--if-version <n>', 'only if it is still at this version', wholeNumber)
    .option('--confirm-autonomous-fund-moves', 'agree that it may propose fund moves unattended')
    .action(revert);
}

function build(route: string, request: object, options: JsonOption): Promise<void> {
  return withConnection(
    async (connection) => {
      const body = { ...request, timezone: localTimezone() };
      const { id } = await connection.api.post<WorkflowBuild>(route, body, { stream: false });
      await followBuild(connection, id, options);
    },
    { windsUp: true },
  );
}

function revert(id: string, version: number, options: RevertOptions): Promise<void> {
  const body: RevertWorkflowInput = {
    version,
    confirm_autonomous_fund_moves: options.confirmAutonomousFundMoves,
  };
  const request = { route: path`/v1/workflows/${id}/revert`, body, headers: ifMatch(options.ifVersion) };
  return changeDefinition({ done: 'Reverted', method: 'POST', ...request }, options);
}
