import type { Command } from 'commander';
import { codeOf, messageOf, PurserError } from '../../platform/errors/index.js';
import { isInRepl } from '../terminal/spelling.js';

export interface DefinitionOptions {
  file?: string;
  confirmAutonomousFundMoves?: boolean;
}

export function withDefinitionOptions(command: Command): Command {
  return command
    .argument('[file]', 'a JSON file, or - for standard input')
    .option('--file <file>', 'the same as the argument')
    .option('--confirm-autonomous-fund-moves', 'agree that it may propose fund moves unattended');
}

/** Read before connecting, so that a slow pipe does not hold the data folder. */
export async function readDefinition(command: Command, argument: string | undefined): Promise<unknown> {
  const options = command.opts<DefinitionOptions>();
  const file = argument ?? options.file;
  if (file === undefined) command.error('error: Name a JSON file, or - for standard input.');
  if (file === '-' && isInRepl()) command.error('error: Name a JSON file. Standard input is the chat.');
  if (argument !== undefined && options.file !== undefined) {
    command.error('error: Name the file once: as the argument, or with --file.');
  }

  const { isJsonObject, readJsonFile } = await import('../../platform/validation/index.js');
  const definition = await (file === '-' ? readStandardInput() : readJsonFile(file)).catch(
    (error: unknown) => {
      const reason = codeOf(error) === 'ENOENT' ? 'There is no such file.' : messageOf(error);
      throw new PurserError('invalid', 'invalid', `${file === '-' ? 'Standard input' : file}: ${reason}`);
    },
  );
  return options.confirmAutonomousFundMoves && isJsonObject(definition)
    ? { ...definition, confirm_autonomous_fund_moves: true }
    : definition;
}

async function readStandardInput(): Promise<unknown> {
  const { decodeText, MAX_JSON_BYTES, parseJson } = await import('../../platform/validation/index.js');
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > MAX_JSON_BYTES)
      throw new PurserError('too_large', 'too_large', 'It is over the limit of 1 MB.');
    chunks.push(chunk);
  }
  return parseJson(decodeText(Buffer.concat(chunks)));
}
