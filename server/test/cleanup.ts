import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const cleanups: (() => unknown)[] = [];

/** Each test runner calls this after every test. */
export async function cleanUp() {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
}

/** Runs when the current test ends, newest first. */
export function afterTest(cleanup: () => unknown) {
  cleanups.push(cleanup);
}

export function tempFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'purser-test-')));
  afterTest(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
