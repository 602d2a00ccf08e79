import type { Command } from 'commander';
import { buildProgram } from '../program.js';
import { notePart } from '../terminal/output.js';

/** The command line's commands that the REPL offers too. */
export const SHARED_COMMANDS = [
  'agents',
  'workflows',
  'moves',
  'proposals',
  'runs',
  'skills',
  'triggers',
  'notifications',
  'safety',
  'addresses',
  'portfolio',
  'status',
  'freeze',
  'unfreeze',
];
export const COMMAND_NAMES = ['help', 'new', 'sessions', 'resume', 'exit', ...SHARED_COMMANDS];

/** A last argument with one of these names takes the rest of the line, so that a sentence needs no quotes. */
const SENTENCES = ['prompt', 'message', 'input'];
const WORDS = /"([^"]*)"(?=\s|$)|'([^']*)'(?=\s|$)|\S+/g;

/** A quote counts only around whole words, so an apostrophe is an ordinary character. */
export function splitWords(line: string): string[] {
  return [...line.matchAll(WORDS)].map(([word, double, single]) => double ?? single ?? word);
}

export function subcommand(parent: Command, name: string | undefined): Command | undefined {
  return parent.commands.find((each) => each.name() === name);
}

/** Runs one of `SHARED_COMMANDS`. With no verb, a group lists, or shows. */
export async function runShared(name: string, words: string[]): Promise<void> {
  const program = buildProgram();
  adapt(program);
  const group = subcommand(program, name);
  const hasVerb = words[0] !== undefined && (!words[0].startsWith('--') || words[0] === '--help');
  const verb =
    !hasVerb && group ? ['list', 'show'].filter((each) => subcommand(group, each)).slice(0, 1) : [];
  await program.parseAsync([name, ...verb, ...words], { from: 'user' });
}

function adapt(command: Command): void {
  const write = (text: string): void => notePart(text.replace(/^(Usage: | +)purser /gm, '$1/'));
  command.configureOutput({ writeOut: write, writeErr: write });
  const last = command.registeredArguments.length - 1;
  if (SENTENCES.includes(command.registeredArguments[last]?.name() ?? '')) {
    command.allowExcessArguments().hook('preAction', ({ args, processedArgs }) => {
      if (args.length > last) processedArgs[last] = args.slice(last).join(' ');
    });
  }
  command.commands.forEach(adapt);
}
