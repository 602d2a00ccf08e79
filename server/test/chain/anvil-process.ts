import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterTest } from '../cleanup.js';

const require = createRequire(import.meta.url);
const PACKAGE = `@foundry-rs/anvil-${process.platform}-${process.arch === 'x64' ? 'amd64' : process.arch}`;
const MISSING = `anvil is missing: ${PACKAGE} is not installed`;

/** The binary itself, since ending the package's Node wrapper would leave it running. */
function findBinary() {
  const folder = require.resolve.paths(PACKAGE)?.find((path) => existsSync(join(path, PACKAGE, 'bin')));
  return folder && join(folder, PACKAGE, 'bin', process.platform === 'win32' ? 'anvil.exe' : 'anvil');
}

const binary = findBinary();

/** Without anvil, the tests are skipped with the reason. In CI they run, and fail with it. */
export function describeWithAnvil(title: string, body: () => void) {
  const runs = binary !== undefined || process.env.CI === 'true';
  const define = runs ? describe : describe.skip;
  define(runs ? title : `${title} (${MISSING})`, body);
}

/** Runs a node on a free loopback port until the test ends, or `atEnd` says, and gives its URL. */
export async function spawnAnvil(chainId: number, atEnd = afterTest) {
  if (!binary) throw new Error(MISSING);
  const options = ['--host', '127.0.0.1', '--port', '0', '--order', 'fifo', '--chain-id', String(chainId)];
  const child = spawn(binary, options, { stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(child, 'exit');
  atEnd(() => {
    child.kill('SIGKILL');
    return ended;
  });

  return new Promise<string>((resolve, reject) => {
    let output = '';
    child.stdout.on('data', function listen(chunk) {
      output += chunk;
      const address = /Listening on (127\.0\.0\.1:\d+)\s/.exec(output)?.[1];
      if (!address) return;
      child.stdout.off('data', listen).resume();
      resolve(`http://${address}`);
    });
    ended.then(() => reject(new Error(`anvil ended before it listened:\n${output}`)), reject);
  });
}
