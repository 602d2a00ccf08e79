import { CommanderError } from 'commander';
import { codeOf, messageOf } from '../../platform/errors/index.js';
import { type Connection, withConnection } from '../connection/connect.js';
import { readClientSettings } from '../connection/settings.js';
import { EXIT, exitWith } from '../exit.js';
import { canAsk } from '../terminal/ask.js';
import { clean } from '../terminal/clean.js';
import { isInterruption } from '../terminal/interrupts.js';
import { fail, note } from '../terminal/output.js';
import { setInRepl } from '../terminal/spelling.js';
import { decisionHint } from '../views/moves.js';
import { askThrough } from './ask.js';
import { splitWords } from './commands.js';
import { complete } from './complete.js';
import { Conversation } from './conversation.js';
import { greet } from './help.js';
import { History } from './history.js';
import type { Input, Line } from './input.js';
import { pipedInput } from './piped-input.js';
import { type Context, runSlashCommand } from './slash.js';
import { terminalInput } from './terminal-input.js';

export function startRepl(): Promise<void> {
  return withConnection(converse, { windsUp: true });
}

async function converse(outer: Connection): Promise<void> {
  const { api, interrupted: leaving } = outer;
  const { dataDir } = await readClientSettings();
  await greet(outer, canAsk());
  const input = canAsk()
    ? terminalInput(new History(dataDir), (line) => complete(api, line))
    : pipedInput(leaving);
  const connection = { ...outer, ask: input.isTerminal ? askThrough(input) : undefined };
  const conversation = new Conversation(input);
  const codes = new Set<typeof process.exitCode>();

  setInRepl(true);
  try {
    for (let line; (line = await nextLine(input, conversation, leaving));) {
      await handle(line, { connection, conversation, input });
      codes.add(process.exitCode);
      process.exitCode = undefined;
    }
  } finally {
    setInRepl(false);
    input.close();
  }

  const waiting = await conversation.leftWaiting(api);
  for (const move of waiting) note(decisionHint(move), 'yellow');
  // A person has seen each error and gone on. A script has only the exit code.
  if (input.isTerminal) codes.clear();
  if (waiting.length > 0 || codes.has(EXIT.waiting)) exitWith(EXIT.waiting);
  else if (leaving.aborted || [...codes].some(Boolean)) exitWith(EXIT.failed);
}

/** Nothing when the person leaves. */
async function nextLine(
  input: Input,
  conversation: Conversation,
  signal: AbortSignal,
): Promise<Line | undefined> {
  if (input.isTerminal) note('');
  for (let warned = false; ;) {
    const entry = await input.read(conversation.awaitsDecision ? 'yes/no> ' : '> ', { signal, main: true });
    if (entry.kind === 'end') return undefined;
    if (entry.kind === 'interrupt') {
      if (warned && !entry.hadText) return undefined;
      note('Ctrl-C again leaves.', 'dim');
    } else {
      const text = clean(entry.text).trim();
      if (text === '/exit' || text === '/quit') return undefined;
      if (text !== '') return { ...entry, text };
    }
    warned = entry.kind === 'interrupt';
  }
}

async function handle(line: Line, context: Omit<Context, 'interrupts'>): Promise<void> {
  const { conversation, input } = context;
  const error = await attempt(context, (working) => {
    if (!line.text.startsWith('/'))
      return conversation.say(working.connection, line, working.interrupts.second);
    // A command can show other moves, and a "yes" typed meanwhile may be meant for one of those.
    input.clearShown();
    return runSlashCommand(splitWords(line.text.slice(1)), working);
  });
  // Nothing new has been shown, and asking again would only repeat the error.
  if (codeOf(error) === 'unreachable' && !conversation.awaitsDecision) return;
  await attempt(context, ({ connection, interrupts }) =>
    conversation.showWhatWaits({ ...connection, api: connection.api.until(interrupts.first) }),
  );
}

/** Does one piece of work, with a Ctrl-C of its own. An error is reported, and given back. */
async function attempt(
  context: Omit<Context, 'interrupts'>,
  work: (working: Context) => Promise<void>,
): Promise<unknown> {
  const { connection, input } = context;
  const [first, second] = [new AbortController(), new AbortController()];
  const interrupt = (): void => (first.signal.aborted ? second : first).abort();
  input.onInterrupt(interrupt);
  connection.interrupted.addEventListener('abort', interrupt);
  try {
    await work({
      ...context,
      connection: { ...connection, api: connection.api.until(second.signal), interrupted: first.signal },
      interrupts: { first: first.signal, second: second.signal },
    });
    return undefined;
  } catch (error) {
    // Commander has printed its own message, or the help that was asked for.
    if (error instanceof CommanderError) exitWith(error.exitCode === 0 ? EXIT.done : EXIT.usage);
    else fail(isInterruption(error) ? 'Interrupted.' : messageOf(error));
    return error;
  } finally {
    connection.interrupted.removeEventListener('abort', interrupt);
    input.onInterrupt(undefined);
  }
}
