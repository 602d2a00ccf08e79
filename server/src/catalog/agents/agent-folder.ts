import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { AgentDefinition, FileMessage } from '@purser/shared-types';
import { messageOf } from '../../platform/errors/index.js';
import { readJsonFile } from '../../platform/validation/index.js';
import { parseDefinition } from './definition.js';

export interface AgentFile {
  file: string;
  definition: AgentDefinition;
}

export interface AgentFolder {
  files: AgentFile[];
  errors: FileMessage[];
}

/** Reads each `*.json` in the folder. Names that start with a dot belong to editors and file managers. */
export async function readAgentFolder(folder: string): Promise<AgentFolder> {
  await mkdir(folder, { recursive: true });
  const names = (await readdir(folder)).filter((name) => /^[^.].*\.json$/i.test(name));
  const read: AgentFolder = { files: [], errors: [] };
  for (const file of names.sort().map((name) => join(folder, name))) {
    try {
      read.files.push({ file, definition: parseDefinition(await readJsonFile(file)) });
    } catch (error) {
      read.errors.push({ file, message: messageOf(error) });
    }
  }
  return read;
}
