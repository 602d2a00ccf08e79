import type { Run, Status } from '@purser/shared-types';
import type { Command } from 'commander';
import { path } from '../connection/api.js';
import { type Connection, withConnection } from '../connection/connect.js';
import { followRun } from '../follow/follow-run.js';
import { type JsonOption, note, warn } from '../terminal/output.js';
import { isInRepl } from '../terminal/spelling.js';
import { BYPASS_WARNING } from '../views/status.js';
import type { Collection } from './definitions.command.js';
import { dataCommand } from './options.js';
import { parseObject } from './parse-object.js';

interface RunOptions extends JsonOption {
  test?: boolean;
  inputJson?: string;
  triggerJson?: string;
}

const HELP = `
Progress goes to standard error, and only the result to standard output.
A fund move is shown in full and waits for your yes. With no terminal to ask on,
the command exits 3 and prints the command that confirms it. Ctrl-C cancels the run.`;

export function addRunCommand(parent: Command, collection: Collection, description: string): Command {
  return dataCommand(parent, 'run <id> [input]', description)
    .option('--test', 'touch nothing outside, and only simulate fund moves')
    .option('--input-json <json>', 'give a JSON object as the input')
    .addHelpText('after', HELP)
    .action((id: string, text: string | undefined, _options: RunOptions, command: Command) =>
      run(path`/v1/${collection}/${id}/runs`, text, command),
    );
}

async function run(route: string, text: string | undefined, command: Command): Promise<void> {
  const { test, json, inputJson, triggerJson } = command.opts<RunOptions>();
  if (text !== undefined && inputJson !== undefined) {
    command.error('error: Give the input once: as text, or with --input-json.');
  }
  const input = text ?? (await parseObject(command, '--input-json', inputJson));
  const trigger = await parseObject(command, '--trigger-json', triggerJson);

  const startAndFollow = async (connection: Connection): Promise<void> => {
    const { api } = connection;
    const status = await api.get<Status>('/v1/status');
    const started = await api.post<Run>(route, { input, trigger }, { test });
    if (status.mode === 'demo' && !isInRepl()) note(status.notice, 'dim');
    if (status.skip_fund_confirm && !test) warn(BYPASS_WARNING);
    note(`Started ${started.id}${test ? ' as a test' : ''}.`, 'dim');
    await followRun(connection, started.id, { json, startedHere: true });
  };
  await withConnection(startAndFollow, { windsUp: true });
}
