import type { Settings } from '../../platform/config/index.js';

/** Imported on demand, like all that brings in Nest, so that `--help` does not wait for it. */
export async function readSettings(): Promise<Settings> {
  const { loadSettings, readVariables } = await import('../../platform/config/index.js');
  return loadSettings(readVariables(process.cwd(), process.env));
}
