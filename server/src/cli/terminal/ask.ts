import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { note, notePart } from './output.js';

const QUIET_MS = 100;
/** Ctrl-C and Ctrl-D, as raw mode delivers them. */
const LEAVE_KEYS = ['\u0003', '\u0004'];

/** True only for a yes typed after the question. Nothing when the person leaves or `signal` aborts. */
export type Ask = (question: string, signal: AbortSignal) => Promise<boolean | undefined>;

export const ASK_AGAIN = 'Type y to confirm, or n to reject. Ctrl-C leaves it undecided.';

export function canAsk(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY;
}

/** Nothing for an answer that is neither a yes nor a no. */
export function yesOrNo(answer: string): boolean | undefined {
  const said = answer.trim().toLowerCase();
  if (['y', 'yes'].includes(said)) return true;
  return ['', 'n', 'no'].includes(said) ? false : undefined;
}

export async function askYesNo(question: string, signal: AbortSignal): Promise<boolean | undefined> {
  const { stdin } = process;
  stdin.setEncoding('utf8');
  try {
    if (!(await discardTypedAhead(signal))) return undefined;
    for (;;) {
      notePart(`${question} [y/N] `, 'bold');
      const answer = await readLine(signal);
      if (answer === undefined) {
        note('');
        return undefined;
      }
      const agreed = yesOrNo(answer);
      if (agreed !== undefined) return agreed;
      note(ASK_AGAIN);
    }
  } finally {
    stdin.pause();
  }
}

/**
 * False if the person has left. Whole lines go first, since only line mode reports the end of input.
 * A half-typed line stays inside the terminal until raw mode lets it out.
 */
async function discardTypedAhead(signal: AbortSignal): Promise<boolean> {
  const { stdin } = process;
  const gone = (): boolean => signal.aborted || !stdin.readable;
  await readUntilQuiet(signal);
  if (gone()) return false;
  stdin.setRawMode(true);
  const typed = await readUntilQuiet(signal);
  if (stdin.readable) stdin.setRawMode(false);
  return !gone() && !LEAVE_KEYS.some((key) => typed.includes(key));
}

async function readUntilQuiet(signal: AbortSignal): Promise<string> {
  let typed = '';
  const collect = (text: string): void => void (typed += text);
  process.stdin.on('data', collect).resume();
  await untilQuiet(() => typed.length, signal);
  process.stdin.off('data', collect);
  return typed;
}

/** Resolves once all that was typed so far has been read, which is when the count of it stops growing. */
export async function untilQuiet(countRead: () => number, signal: AbortSignal): Promise<void> {
  let seen: number;
  do {
    seen = countRead();
    await sleep(QUIET_MS);
    // On a busy machine the timer can be due before the input has been polled even once.
    await nextTurn();
  } while (countRead() > seen && !signal.aborted);
}

/** Unlike `readline`, it does not take a line that the end of input cut short for an answer. */
function readLine(signal: AbortSignal): Promise<string | undefined> {
  const { stdin } = process;
  return new Promise((resolve) => {
    let typed = '';
    const finish = (line?: string): void => {
      stdin.off('data', collect).off('end', leave).off('error', leave);
      signal.removeEventListener('abort', leave);
      resolve(line);
    };
    const leave = (): void => finish();
    const collect = (text: string): void => {
      typed += text;
      if (typed.includes('\n')) finish(typed.slice(0, typed.indexOf('\n')));
    };
    stdin.on('data', collect).on('end', leave).on('error', leave).resume();
    signal.addEventListener('abort', leave);
    if (signal.aborted || !stdin.readable) leave();
  });
}
