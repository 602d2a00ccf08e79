import { setTimeout as sleep } from 'node:timers/promises';
import type { RunningApp } from '../../app/index.js';
import type { Settings } from '../../platform/config/index.js';
import { codeOf, PurserError } from '../../platform/errors/index.js';
import { note } from '../terminal/output.js';
import { readServerUrl, removeServerFile } from './server-file.js';

/** The application, started in this process, or the address of the server that holds the folder. */
export type Claim = { app: RunningApp } | { serverUrl: string };

const PATIENCE_MS = 10_000;
const PAUSE_MS = 200;

/**
 * `server.json` is read only when the lock turns out to be held, and is removed whenever the lock is found free.
 * So the file of a killed server never leads a token to whatever has its port now.
 */
export async function claimFolder(
  settings: Settings,
  work: 'all' | 'own',
  signal: AbortSignal,
): Promise<Claim> {
  const { dataDir } = settings;
  const { lockFolder } = await import('../../platform/database/index.js');
  let deadline: number | undefined;
  for (;;) {
    try {
      const lock = lockFolder(dataDir);
      removeServerFile(dataDir);
      lock.release();
      const { startApp } = await import('../../app/index.js');
      signal.throwIfAborted();
      return { app: await startApp(settings, work) };
    } catch (error) {
      if (codeOf(error) !== 'data_dir_in_use') throw error;
    }

    const serverUrl = readServerUrl(dataDir);
    if (serverUrl !== undefined) return { serverUrl };
    if (deadline === undefined) note(`Waiting for another purser command to finish with ${dataDir}…`, 'dim');
    deadline ??= performance.now() + PATIENCE_MS;
    if (performance.now() > deadline) {
      const message = `Another purser command is still using ${dataDir}. Let it finish. To run commands side by side, start "purser serve" first.`;
      throw new PurserError('conflict', 'data_dir_in_use', message);
    }
    await sleep(PAUSE_MS, undefined, { signal });
  }
}
