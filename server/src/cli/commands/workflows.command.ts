import type { WorkflowValidation, WorkflowVersion } from '@purser/shared-types';
import type { Command } from 'commander';
import { path } from '../connection/api.js';
import { withApi } from '../connection/connect.js';
import { EXIT, exitWith } from '../exit.js';
import { type JsonOption, printData } from '../terminal/output.js';
import { validationView, versionsView, workflowsView, workflowView } from '../views/workflows.js';
import { addAuthoringCommands } from './authoring.command.js';
import { changeDefinition, ifMatch } from './change-definition.js';
import { addDefinitionCommands } from './definitions.command.js';
import { dataCommand, wholeNumber } from './options.js';
import { readDefinition, withDefinitionOptions } from './read-definition.js';
import { addRunCommand } from './run.command.js';

const RUN_HELP = `With no server, the command stays for a wait step of up to a minute.

Example:
  purser workflows run weekly-buy --test`;

export function addWorkflowsCommands(program: Command): void {
  const workflows = program.command('workflows').description('draft, save, publish and run workflows');
  addRunCommand(workflows, 'workflows', "run a workflow, and print its last step's output")
    .option('--trigger-json <json>', "give a JSON object in the place of a trigger's payload")
    .addHelpText('after', RUN_HELP);
  addAuthoringCommands(workflows);
  addDefinitionCommands(workflows, {
    collection: 'workflows',
    one: 'a workflow',
    firstVerb: 'create',
    view: workflowView,
    listView: workflowsView,
  });
  withDefinitionOptions(
    dataCommand(workflows, 'validate', "list a file's problems, and save nothing; exits 1 on an error"),
  ).action(validate);
  dataCommand(workflows, 'publish <id>', "arm a workflow's triggers")
    .option('--if-version <n>', 'only if it is still at this version', wholeNumber)
    .action(publish);
  dataCommand(workflows, 'unpublish <id>', "disarm a workflow's triggers").action(unpublish);
  dataCommand(workflows, 'versions <id>', "list a workflow's versions, newest first").action(listVersions);
}

async function validate(file: string | undefined, options: JsonOption, command: Command): Promise<void> {
  const body = await readDefinition(command, file);
  const validation = await withApi((api) => api.post<WorkflowValidation>('/v1/workflows/validate', body));
  printData(validation, options, validationView);
  if (!validation.valid) exitWith(EXIT.failed);
}

function publish(id: string, options: JsonOption & { ifVersion?: number }): Promise<void> {
  const request = { route: path`/v1/workflows/${id}/publish`, headers: ifMatch(options.ifVersion) };
  return changeDefinition({ done: 'Published', method: 'POST', ...request }, options);
}

function unpublish(id: string, options: JsonOption): Promise<void> {
  const route = path`/v1/workflows/${id}/unpublish`;
  return changeDefinition({ done: 'Unpublished', method: 'POST', route }, options);
}

async function listVersions(id: string, options: JsonOption): Promise<void> {
  const versions = await withApi((api) => api.list<WorkflowVersion>(path`/v1/workflows/${id}/versions`));
  printData(versions, options, versionsView);
}
