import type { JsonObject, Run, Status } from '@purser/shared-types';
import type { Command } from 'commander';
import { messageOf } from '../../platform/errors/index.js';
import { path } from '../connection/api.js';
import { type Connection, withConnection } from '../connection/connect.js';
import { followRun } from '../follow/follow-run.js';
import { type JsonOption, note, warn } from '../terminal/output.js';
import { BYPASS_WARNING } from '../views/status.js';
import { dataCommand } from './options.js';

interface RunOptions extends JsonOption {
  test?: boolean;
  inputJson?: string;
}

const HELP = `
Progress goes to standard error, and only the answer to standard output.
A fund move is shown in full and waits for your yes. With no terminal to ask on,
the command exits 3 and prints the command that confirms it.

Example:
  purser agents run paper-trader "Buy 100 dollars of ETH"`;

export function addRunCommand(agents: Command): void {
  dataCommand(agents, 'run <id> [input]', 'run an agent, and follow it to its answer')
    .option('--test', 'touch nothing outside, and only simulate fund moves')
    .option('--input-json <json>', 'give a JSON object as the input')
    .addHelpText('after', HELP)
    .action(run);
}

async function run(
  id: string,
  text: string | undefined,
  options: RunOptions,
  command: Command,
): Promise<void> {
  const { test, json, inputJson } = options;
  if (text !== undefined && inputJson !== undefined) {
    command.error('error: Give the input once: as text, or with --input-json.');
  }
  const input = inputJson === undefined ? text : await parseObject(inputJson, command);

  const startAndFollow = async (connection: Connection): Promise<void> => {
    const { api } = connection;
    const status = await api.get<Status>('/v1/status');
    const started = await api.post<Run>(path`/v1/agents/${id}/runs`, { input }, { test });
    if (status.mode === 'demo') note(status.notice, 'dim');
    if (status.skip_fund_confirm && !test) warn(BYPASS_WARNING);
    note(`Started ${started.id}${test ? ' as a test' : ''}.`, 'dim');
    await followRun(connection, started.id, { json, cancelOnInterrupt: true });
  };
  await withConnection(startAndFollow, { windsUp: true });
}

async function parseObject(text: string, command: Command): Promise<JsonObject> {
  const { isJsonObject, parseJson } = await import('../../platform/validation/index.js');
  let value: unknown;
  try {
    value = parseJson(text);
  } catch (error) {
    command.error(`error: --input-json: ${messageOf(error)}`);
  }
  if (!isJsonObject(value))
    command.error('error: --input-json: Must be an object, such as {"symbol":"ETH"}.');
  return value;
}
