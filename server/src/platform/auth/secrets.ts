import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Settings, TOKEN_PATTERN, TOKEN_PREFIX } from '../config/index.js';
import { decodeText } from '../validation/index.js';

export function newSecret(): string {
  return TOKEN_PREFIX + randomBytes(32).toString('base64url');
}

export function looksGenerated(secret: string): boolean {
  return new RegExp(`^${TOKEN_PATTERN}$`).test(secret);
}

/** A fast hash is enough for 256 random bits. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

export function adminTokenPath({ dataDir }: Settings): string {
  return join(dataDir, 'admin-token');
}

export function readAdminToken(settings: Settings): string | undefined {
  const path = adminTokenPath(settings);
  if (settings.adminToken !== undefined || !existsSync(path)) return settings.adminToken;
  return decodeText(readFileSync(path)).trim() || undefined;
}

export function createAdminToken(settings: Settings): string {
  const secret = newSecret();
  const path = adminTokenPath(settings);
  // A file that is already there would keep its own mode.
  rmSync(path, { force: true });
  writeFileSync(path, `${secret}\n`, { mode: 0o600 });
  return secret;
}
