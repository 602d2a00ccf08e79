import { CommanderError } from 'commander';
import { messageOf } from '../platform/errors/index.js';
import { EXIT, exitWith } from './exit.js';
import { buildProgram } from './program.js';
import { isInterruption } from './terminal/interrupts.js';
import { fail, surviveClosedPipes } from './terminal/output.js';

surviveClosedPipes();
const args = process.argv.slice(2);
try {
  await buildProgram().parseAsync(args.length === 0 ? ['--help'] : args, { from: 'user' });
} catch (error) {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) exitWith(error.exitCode === 0 ? EXIT.done : EXIT.usage);
  else fail(isInterruption(error) ? 'Interrupted.' : messageOf(error));
}
