import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { PurserError } from '../errors/index.js';

/** Bytes to text as browsers do it: UTF-8, or UTF-16 with its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const text = decodeExactly(bytes);
  // UTF-16 with no mark is valid UTF-8 too, and only its zero bytes give it away.
  if (text === undefined || text.includes('\0')) {
    throw new PurserError('invalid', 'invalid_encoding', 'The text is not valid UTF-8. Save it as UTF-8.');
  }
  return text;
}

function decodeExactly(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
