import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../../platform/errors/index.js';

/** The application that holds a data folder: a server, which takes `all` the work, or one command's. */
export interface Holder {
  url: string;
  work: 'all' | 'own';
}

interface ServerFile extends Holder {
  pid: number;
}

/** Write or remove it only while holding the data folder's lock. */
export function writeServerFile(dataDir: string, holder: Holder): void {
  const content: ServerFile = { ...holder, pid: process.pid };
  writeFileSync(pathIn(dataDir), `${JSON.stringify(content)}\n`, { mode: 0o600 });
}

export function removeServerFile(dataDir: string): void {
  rmSync(pathIn(dataDir), { force: true });
}

/** Nothing if the file is missing, half written, or left by a process that has gone. */
export function readHolder(dataDir: string): Holder | undefined {
  try {
    const { pid, ...holder } = JSON.parse(readFileSync(pathIn(dataDir), 'utf8')) as ServerFile;
    return isAlive(pid) ? holder : undefined;
  } catch {
    return undefined;
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

function pathIn(dataDir: string): string {
  return join(dataDir, 'server.json');
}
