import { createHash, randomBytes } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import {
  adminTokenPath,
  readAdminTokenFile,
  type Settings,
  TOKEN_PATTERN,
  TOKEN_PREFIX,
} from '../config/index.js';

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

export function readAdminToken(settings: Settings): string | undefined {
  return settings.adminToken ?? readAdminTokenFile(settings);
}

export function createAdminToken(settings: Settings): string {
  const secret = newSecret();
  const path = adminTokenPath(settings);
  // A file that is already there would keep its own mode.
  rmSync(path, { force: true });
  writeFileSync(path, `${secret}\n`, { mode: 0o600 });
  return secret;
}
