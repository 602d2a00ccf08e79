import { spawn, spawnSync } from 'node:child_process';
import { eventually } from '../../server/test/eventually.js';
import { BIN, type installation, watch } from '../support/purser.js';

export const CTRL_C = '\u0003';
export const CTRL_D = '\u0004';

const hasScript = /util-linux/.test(spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout ?? '');

/** CI must have `script`, so there these tests run, and fail without it. */
export function describeOnTerminal(name: string, tests: () => void) {
  const runs = hasScript || process.env.CI === 'true';
  (runs ? describe : describe.skip)(runs ? name : `${name} (needs "script" from util-linux)`, tests);
}

/** Runs a command on a pseudo-terminal. */
export function onTerminal({ home, env }: ReturnType<typeof installation>, args: string[]) {
  if (!hasScript) throw new Error('This test needs "script" from util-linux.');
  const words = [process.execPath, BIN, ...args].map((word) => `'${word.replaceAll("'", `'\\''`)}'`);
  const { child, output, exited } = watch(
    spawn('script', ['-qec', `exec ${words.join(' ')}`, '/dev/null'], { cwd: home, env }),
  );
  return {
    exited,
    screen: () => output.stdout,
    type: (keys: string) => void child.stdin!.write(keys),
    /** Waits until the question has been asked this many times. */
    asked: (times = 1) => eventually(() => output.stdout.split('[y/N]').length > times),
  };
}
