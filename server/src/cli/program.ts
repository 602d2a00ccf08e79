import { Command } from 'commander';
import { addServeCommand } from './commands/serve.command.js';

export function buildProgram(): Command {
  const program = new Command('purser').exitOverride();
  addServeCommand(program);
  return program;
}
