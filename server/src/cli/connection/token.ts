import type { Settings } from '../../platform/config/index.js';
import { PurserError } from '../../platform/errors/index.js';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The token for a command. The one kept in the data folder never leaves this machine. */
export async function chooseToken(settings: Settings): Promise<string> {
  const { url, token = settings.adminToken } = settings.cli;
  if (token !== undefined) return token;
  if (url !== undefined && !LOOPBACK.test(new URL(url).hostname)) {
    throw noToken("PURSER_URL is not on this machine, so the data folder's admin token is not sent there.");
  }
  return adminToken(settings);
}

export async function adminToken(settings: Settings): Promise<string> {
  const { adminTokenPath, readAdminToken } = await import('../../platform/auth/index.js');
  const token = readAdminToken(settings);
  if (token === undefined) throw noToken(`There is no admin token in ${adminTokenPath(settings)}.`);
  return token;
}

function noToken(reason: string): PurserError {
  return new PurserError(
    'unauthenticated',
    'no_token',
    `${reason} Set PURSER_TOKEN to a token of that server.`,
  );
}
