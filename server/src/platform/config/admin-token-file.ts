import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../validation/index.js';
import type { Settings } from './settings.js';

export function adminTokenPath({ dataDir }: Pick<Settings, 'dataDir'>): string {
  return join(dataDir, 'admin-token');
}

/** Undefined when the file is missing or blank. */
export function readAdminTokenFile(settings: Pick<Settings, 'dataDir'>): string | undefined {
  const path = adminTokenPath(settings);
  return existsSync(path) ? decodeText(readFileSync(path)).trim() || undefined : undefined;
}
