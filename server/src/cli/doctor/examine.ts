import type { Status } from '@purser/shared-types';
import type { Settings } from '../../platform/config/index.js';
import { messageOf } from '../../platform/errors/index.js';
import { type Connection, withConnection } from '../connection/connect.js';
import { readSettings } from '../connection/settings.js';
import { isInterruption } from '../terminal/interrupts.js';
import { failure, type Finding, ok } from './finding.js';
import { checkAdminToken, checkDataFolder, checkNode } from './machine-checks.js';
import { checkOutside } from './outside-checks.js';
import { checkMode, checkServerState } from './server-checks.js';

export async function examine(): Promise<Finding[]> {
  const node = checkNode(process.versions.node);
  let settings: Settings;
  try {
    settings = await readSettings();
  } catch (error) {
    const remedy = 'Correct it in the environment or in .env. The other checks need valid settings.';
    return [node, failure('Settings', messageOf(error), remedy)];
  }

  // With PURSER_URL, this machine's folder and services say nothing about that server.
  const local = settings.cli.url === undefined;
  const server = await withConnection((connection) =>
    examineServer(connection, local ? settings : undefined),
  ).catch((error: unknown) => {
    if (isInterruption(error)) throw error;
    return [failure('Server', messageOf(error), 'Put that right, then run "purser doctor" again.')];
  });
  // After connecting, which is what makes the folder and the token of a new installation.
  const files = local ? [checkDataFolder(settings), await checkAdminToken(settings)] : [];
  return [node, ok('Settings', 'Valid'), ...files, ...server];
}

async function examineServer(
  { api, idle, interrupted }: Connection,
  settings?: Settings,
): Promise<Finding[]> {
  const status = await api.get<Status>('/v1/status');
  return [
    ok('Server', idle ? 'Not running, but able to start' : `Purser ${status.version} at ${api.url}`),
    ...checkMode(status),
    ...(await checkServerState(api)),
    ...(settings && status.mode !== 'demo' ? await checkOutside(settings, interrupted) : []),
  ];
}
