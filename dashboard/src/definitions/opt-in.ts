import { applyEdits, findNodeAtLocation, modify, parseTree } from 'jsonc-parser';
import { syntaxFault } from './json-text';

const CONFIRM_FLAG = 'confirm_autonomous_fund_moves';

export function asksToOptIn(text: string): boolean {
  const tree = parseTree(text);
  return tree !== undefined && findNodeAtLocation(tree, ['allow_autonomous_fund_moves'])?.value === true;
}

/**
 * Only a person's own tick confirms an opt-in, whatever a file or a starter says. The text is edited and not
 * parsed, so that no digit of an amount is rounded.
 */
export function withConsent(text: string, agreed: boolean): Blob {
  return new Blob([asksToOptIn(text) ? applyEdits(text, modify(text, [CONFIRM_FLAG], agreed, {})) : text]);
}

/** Any other file goes as it is, for the server to say what is wrong with it. */
export async function fileWithConsent(file: File, agreed: boolean): Promise<Blob> {
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  return text !== undefined && !syntaxFault(text) ? withConsent(text, agreed) : file;
}

/** As the server does: UTF-8, or UTF-16 with its mark. */
function decode(bytes: Uint8Array): string | undefined {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
