import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { AgentDefinition } from '@purser/shared-types';
import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import { decodeText, MAX_JSON_BYTES, parseDto } from '../../platform/validation/index.js';
import { DefinitionInputDto, idFromName } from '../definitions/index.js';

/** What a broken file still says about which agent it is. */
export interface Clues {
  file: string;
  id?: string;
  name?: string;
  text?: string;
}

/** Gives nothing for a folder, which is no agent's file. A file that cannot be read has no clues. */
export async function readClues(file: string): Promise<Clues | undefined> {
  try {
    if (!(await stat(file)).isFile()) return undefined;
    const text = decodeLoosely(await buffer(createReadStream(file, { end: MAX_JSON_BYTES })));
    const root = parseTree(text);
    const id = intactString(text, root, 'id');
    return { file, text, id: isValidId(id) ? id : undefined, name: intactString(text, root, 'name') };
  } catch {
    return { file };
  }
}

/** A valid id decides, as it will once the file is mended. In doubt, the answer is yes. */
export function couldBe(
  { id, name, text = '' }: Clues,
  agent: Pick<AgentDefinition, 'id' | 'name'>,
): boolean {
  if (id !== undefined) return id === agent.id;
  if (name === undefined) return true;
  // The id may still be there under a misspelt key, or past the point where parsing lost its way.
  return name === agent.name || idFromName(name, 'agent') === agent.id || text.includes(`"${agent.id}"`);
}

/** A top-level string, unless it is blank or the fault lies in its own quotes. */
function intactString(text: string, root: Node | undefined, key: string): string | undefined {
  const node = root && findNodeAtLocation(root, [key]);
  if (typeof node?.value !== 'string' || node.value.trim() === '') return undefined;
  const isClosed = /^" *([,}\r\n]|$)/.test(text.slice(node.offset + node.length - 1));
  return isClosed ? node.value : undefined;
}

function isValidId(id: string | undefined): boolean {
  try {
    parseDto(DefinitionInputDto, { id, name: id });
    return true;
  } catch {
    return false;
  }
}

/** The encoding may be the very fault. An id is ASCII, so it survives a wrong guess. */
function decodeLoosely(bytes: Buffer): string {
  try {
    return decodeText(bytes);
  } catch {
    return bytes.toString('latin1');
  }
}
