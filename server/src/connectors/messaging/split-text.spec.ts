import fc from 'fast-check';
import { splitText } from './split-text.js';

const FAMILY = '👨‍👩‍👧';
const graphemes = (text: string) => [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);

describe('splitText', () => {
  it.each([
    ['leaves text that fits whole', 'ten chars.', ['ten chars.']],
    ['prefers a line to a word', 'first 1\na b c', ['first 1\n', 'a b c']],
    ['prefers a word to a letter', 'falling knife', ['falling ', 'knife']],
    ['passes over a break that would leave a stub', 'a\nbcdefghijklm', ['a\nbcdefghi', 'jklm']],
    ['keeps a joined emoji whole', `abcd${FAMILY}`, ['abcd', FAMILY]],
    ['keeps a flag whole', 'abcdefgh🇳🇴', ['abcdefgh', '🇳🇴']],
    ['keeps an accent with its letter', 'abcdefghie\u0301', ['abcdefghi', 'e\u0301']],
    ['ends on no blank part', 'abcdefghij\n', ['abcdefghi', 'j\n']],
    ['drops only white space that fills a part', `a${' '.repeat(19)}b`, [`a${' '.repeat(9)}`, 'b']],
    ['cuts a grapheme longer than a part', `e${'\u0301'.repeat(10)}`, [`e${'\u0301'.repeat(9)}`, '\u0301']],
  ])('%s', (_name, text, parts) => {
    expect(splitText(text, 10)).toEqual(parts);
  });

  it('gives parts that fit once escaped, and join to the same graphemes', () => {
    const unit = fc.constantFrom('a', 'word ', 'line\r\n', '&', '😀', FAMILY, '🇳🇴', 'e\u0301', '字');
    const escape = (text: string) => text.replaceAll('&', '&amp;');

    fc.assert(
      fc.property(
        fc.string({ unit, minLength: 1, maxLength: 80, size: 'max' }),
        fc.integer({ min: 10, max: 40 }),
        (text, limit) => {
          const parts = splitText(text, limit, escape);

          expect(parts.filter((part) => part.length > limit)).toEqual([]);
          expect(parts.flatMap((part) => graphemes(part.replaceAll('&amp;', '&')))).toEqual(graphemes(text));
        },
      ),
      { seed: 7, numRuns: 500 },
    );
  });
});
