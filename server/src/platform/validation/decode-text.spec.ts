import { decodeText } from './index.js';

const TEXT = 'Café ₿ 📈';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe('decodeText', () => {
  it.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a byte-order mark', Buffer.from(`\uFEFF${TEXT}`)],
    ['little-endian UTF-16', utf16(`\uFEFF${TEXT}`)],
    ['big-endian UTF-16', utf16(`\uFEFF${TEXT}`).swap16()],
  ])('reads %s', (_encoding, bytes) => {
    expect(decodeText(bytes)).toBe(TEXT);
  });

  it('keeps a replacement character that the text really holds', () => {
    expect(decodeText(Buffer.from('Pasted: \uFFFD'))).toBe('Pasted: \uFFFD');
  });

  it.each([
    ['Latin-1', Buffer.from('Café', 'latin1')],
    ['UTF-16 with no byte-order mark', utf16('{}')],
    ['a character cut short', Buffer.from(TEXT).subarray(0, -1)],
  ])('refuses %s', (_encoding, bytes) => {
    expect(() => decodeText(bytes)).toThrow('Save it as UTF-8.');
  });
});
