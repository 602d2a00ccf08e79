import type { Agent, AgentSyncResult, SavedAgent } from '@purser/shared-types';
import type { Command } from 'commander';
import { describeField } from '../../platform/errors/index.js';
import { path, type RequestOptions } from '../connection/api.js';
import { withApi } from '../connection/connect.js';
import { fail, type JsonOption, printData, printJson, printList, warn } from '../terminal/output.js';
import { agentsView, agentView, syncView } from '../views/agents.js';
import { addRunCommand } from './agents-run.command.js';
import { dataCommand, wholeNumber } from './options.js';
import { readDefinition, withDefinitionOptions } from './read-definition.js';

type File = string | undefined;

export function addAgentsCommands(program: Command): void {
  const agents = program.command('agents').description('save, inspect and run agents');
  addRunCommand(agents);
  dataCommand(agents, 'list', 'list agents').option('--archived', 'list the archived ones').action(list);
  dataCommand(agents, 'get <id>', 'show an agent').action(get);
  withDefinitionOptions(dataCommand(agents, 'create', 'create an agent')).action(create);
  withDefinitionOptions(dataCommand(agents, 'update <id>', 'change the fields that the file holds'))
    .option('--if-version <n>', 'only if the agent is still at this version', wholeNumber)
    .action(update);
  dataCommand(agents, 'archive <id>', 'archive an agent; runs in flight go on').action(archive);
  dataCommand(agents, 'restore <id>', 'restore an archived agent').action(restore);
  dataCommand(agents, 'export <id>', "print an agent's definition, always as JSON").action(exportAgent);
  withDefinitionOptions(dataCommand(agents, 'import', 'import an exported agent'))
    .option('--replace', 'replace the agent that has this id')
    .action(importAgent);
  dataCommand(agents, 'sync', "rescan the data folder's agents/").action(sync);
}

async function list(options: JsonOption & { archived?: boolean }): Promise<void> {
  const agents = await withApi((api) => api.list<Agent>('/v1/agents', { archived: options.archived }));
  const none = options.archived
    ? 'No agent is archived.'
    : 'No agents yet. Add one with "purser agents import FILE".';
  printList(agents, options, agentsView, none);
}

async function get(id: string, options: JsonOption): Promise<void> {
  printData(await withApi((api) => api.get<Agent>(path`/v1/agents/${id}`)), options, agentView);
}

async function create(file: File, options: JsonOption, command: Command): Promise<void> {
  const body = await readDefinition(command, file);
  report('Created', await save('POST', '/v1/agents', { body }), options);
}

async function update(
  id: string,
  file: File,
  options: JsonOption & { ifVersion?: number },
  command: Command,
): Promise<void> {
  const body = await readDefinition(command, file);
  const headers = options.ifVersion === undefined ? undefined : { 'If-Match': `"${options.ifVersion}"` };
  report('Updated', await save('PATCH', path`/v1/agents/${id}`, { body, headers }), options);
}

async function importAgent(
  file: File,
  options: JsonOption & { replace?: boolean },
  command: Command,
): Promise<void> {
  const body = await readDefinition(command, file);
  const query = { replace: options.replace };
  report('Imported', await save('POST', '/v1/agents/import', { body, query }), options);
}

async function archive(id: string, options: JsonOption): Promise<void> {
  report('Archived', await withApi((api) => api.send<Agent>('DELETE', path`/v1/agents/${id}`)), options);
}

async function restore(id: string, options: JsonOption): Promise<void> {
  report('Restored', await withApi((api) => api.post<Agent>(path`/v1/agents/${id}/restore`)), options);
}

async function exportAgent(id: string): Promise<void> {
  printJson(await withApi((api) => api.get(path`/v1/agents/${id}/export`)));
}

async function sync(options: JsonOption): Promise<void> {
  const result = await withApi((api) => api.post<AgentSyncResult>('/v1/agents/sync'));
  printData(result, options, syncView);
  for (const { file, message } of result.warnings) warn(`${file}: ${message}`);
  for (const { file, message } of result.errors) fail(`${file}: ${message}`);
}

async function save(method: string, route: string, request: RequestOptions): Promise<SavedAgent> {
  const agent = await withApi((api) => api.send<SavedAgent>(method, route, request));
  for (const warning of agent.warnings) warn(describeField(warning));
  return agent;
}

function report(done: string, agent: Agent, options: JsonOption): void {
  printData(agent, options, ({ id, version }) => `${done} ${id} (version ${version}).`);
}
