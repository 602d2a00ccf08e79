import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { PurserError } from '../errors/index.js';

/** Bytes to text as browsers do it: UTF-8, or UTF-16 with its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  if (text.includes('\uFFFD') || text.includes('\0')) {
    throw new PurserError('invalid', 'invalid_encoding', 'The text is not valid UTF-8. Save it as UTF-8.');
  }
  return text;
}
