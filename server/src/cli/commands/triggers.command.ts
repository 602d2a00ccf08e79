import { TRIGGER_STATES, type TriggerState, type TriggerStatus } from '@purser/shared-types';
import { type Command, Option } from 'commander';
import { path } from '../connection/api.js';
import { withApi, withConnection } from '../connection/connect.js';
import { type JsonOption, printData, printList, warn } from '../terminal/output.js';
import { NO_SERVER_WARNING, triggersView, triggerView } from '../views/triggers.js';
import { dataCommand } from './options.js';

interface ListOptions extends JsonOption {
  agent?: string;
  workflow?: string;
  state?: TriggerState;
}

export function addTriggersCommands(program: Command): void {
  const triggers = program.command('triggers').description('inspect and resume triggers');
  dataCommand(triggers, 'list', 'list triggers, each with its state and next time')
    .option('--agent <id>', "only this agent's")
    .option('--workflow <id>', "only this workflow's")
    .addOption(new Option('--state <state>', 'only those in this state').choices(TRIGGER_STATES))
    .action(list);
  dataCommand(triggers, 'get <id>', 'show a trigger and its history').action(get);
  dataCommand(triggers, 'resume <id>', 'arm a paused trigger again').action(resume);
}

async function list({ agent, workflow, state, ...options }: ListOptions): Promise<void> {
  const query = { agent_id: agent, workflow_id: workflow, state };
  const triggers = await withApi((api) => api.list<TriggerStatus>('/v1/triggers', query));
  printList(triggers, options, triggersView, 'No triggers found.');
}

async function get(id: string, options: JsonOption): Promise<void> {
  printData(await withApi((api) => api.get<TriggerStatus>(path`/v1/triggers/${id}`)), options, triggerView);
}

function resume(id: string, options: JsonOption): Promise<void> {
  return withConnection(async ({ api, idle }) => {
    const trigger = await api.post<TriggerStatus>(path`/v1/triggers/${id}/resume`);
    printData(trigger, options, ({ state }) => `${trigger.id} is ${state}.`);
    if (idle) warn(NO_SERVER_WARNING);
  });
}
