import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { apiClient } from '../../server/test/api-client.js';
import { afterTest, tempFolder } from '../../server/test/cleanup.js';
import { eventually } from '../../server/test/eventually.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'bin/purser.js');

type Variables = Record<string, string>;

export function example(name: string) {
  return join(ROOT, 'examples/agents', `${name}.json`);
}

/** The built program, with a data folder of its own and none of this machine's settings. */
export function installation(variables: Variables = {}) {
  const home = tempFolder();
  const dataDir = join(home, 'data');
  const env = {
    PATH: process.env.PATH!,
    HOME: home,
    PURSER_DATA_DIR: dataDir,
    PURSER_PORT: '0',
    ...variables,
  };

  function launch(args: string[], more: Variables = {}) {
    return watch(spawn(process.execPath, [BIN, ...args], { cwd: home, env: { ...env, ...more } }));
  }

  return {
    home,
    dataDir,
    env,
    launch,

    /** Runs a command to its end, with no terminal. */
    async run(args: string[], { stdin = '', variables: more = {} as Variables } = {}) {
      const { child, output, exited } = launch(args, more);
      child.stdin!.end(stdin);
      return { code: await exited, ...output };
    },

    async serve(more: Variables = {}) {
      const { child, output, exited } = launch(['serve'], more);
      const [url] = await eventually(() => {
        if (child.exitCode !== null) throw new Error(`The server exited: ${output.stderr}`);
        return /http:\/\/127\.0\.0\.1:\d+/.exec(output.stdout);
      });
      const token =
        { ...variables, ...more }.GATEWAY_AUTH_TOKEN ??
        readFileSync(join(dataDir, 'admin-token'), 'utf8').trim();
      const kill = (signal: NodeJS.Signals) => (child.kill(signal), exited);
      return { url, token, output, kill, api: apiClient(url, token) };
    },
  };
}

/** Gathers a child's output, and kills the child when the test ends. */
export function watch(child: ChildProcess) {
  const output = { stdout: '', stderr: '' };
  child.stdout!.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr!.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const exited = once(child, 'close').then(([code]) => code as number | null);
  afterTest(() => (child.kill('SIGKILL'), exited));
  return { child, output, exited };
}
