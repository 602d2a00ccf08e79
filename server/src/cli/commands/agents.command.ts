import type { Agent, AgentSyncResult } from '@purser/shared-types';
import type { Command } from 'commander';
import { withConnection } from '../connection/connect.js';
import { fail, type JsonOption, printData, warn } from '../terminal/output.js';
import { agentsView, agentView, syncView } from '../views/agents.js';
import { NO_SERVER_WARNING } from '../views/triggers.js';
import { changeDefinition, isArmed } from './change-definition.js';
import { addDefinitionCommands } from './definitions.command.js';
import { dataCommand } from './options.js';
import { readDefinition, withDefinitionOptions } from './read-definition.js';
import { addRunCommand } from './run.command.js';

const RUN_EXAMPLE = `
Example:
  purser agents run paper-trader "Buy 100 dollars of ETH"`;

export function addAgentsCommands(program: Command): void {
  const agents = program.command('agents').description('save, inspect and run agents');
  addRunCommand(agents, 'agents', 'run an agent, and follow it to its answer').addHelpText(
    'after',
    RUN_EXAMPLE,
  );
  addDefinitionCommands(agents, {
    collection: 'agents',
    one: 'an agent',
    firstVerb: 'import',
    view: agentView,
    listView: agentsView,
  });
  withDefinitionOptions(dataCommand(agents, 'import', 'import an exported agent'))
    .option('--replace', 'replace the agent that has this id')
    .action(importAgent);
  dataCommand(agents, 'sync', "rescan the data folder's agents/").action(sync);
}

async function importAgent(
  file: string | undefined,
  options: JsonOption & { replace?: boolean },
  command: Command,
): Promise<void> {
  const request = { body: await readDefinition(command, file), query: { replace: options.replace } };
  await changeDefinition(
    { done: 'Imported', method: 'POST', route: '/v1/agents/import', ...request },
    options,
  );
}

function sync(options: JsonOption): Promise<void> {
  return withConnection(async ({ api, idle }) => {
    const result = await api.post<AgentSyncResult>('/v1/agents/sync');
    printData(result, options, syncView);
    for (const { file, message } of result.warnings) warn(`${file}: ${message}`);
    for (const { file, message } of result.errors) fail(`${file}: ${message}`);
    if (!idle) return;
    const agents = await api.list<Agent>('/v1/agents');
    if (agents.some((agent) => result.loaded.includes(agent.id) && isArmed(agent))) warn(NO_SERVER_WARNING);
  });
}
