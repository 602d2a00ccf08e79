import fc from 'fast-check';
import { PurserError } from '../errors/index.js';
import { parseJson } from './index.js';

const nested = (levels: number) => '['.repeat(levels) + ']'.repeat(levels);

describe('parseJson', () => {
  it('takes 64 levels and refuses more, however many', () => {
    expect(JSON.stringify(parseJson(nested(64)))).toBe(nested(64));
    expect(() => parseJson(nested(65))).toThrow('line 1, column 65: nested deeper than 64 levels');
    expect(() => parseJson('{"a":'.repeat(200_000))).toThrow('nested deeper than 64 levels');
  });

  it('counts neither siblings nor brackets in strings as depth', () => {
    const wide = Array.from({ length: 100 }, () => ({ text: '['.repeat(100) }));

    expect(parseJson(JSON.stringify(wide))).toEqual(wide);
  });

  it('refuses a repeated key, in any spelling, but not the same key in another object', () => {
    expect(() => parseJson('{"tier": 1,\n "ti\\u0065r": 4}')).toThrow(
      'line 2, column 2: "tier" appears twice',
    );
    expect(parseJson('{"a": {"a": 1}, "b": {"a": 2}}')).toEqual({ a: { a: 1 }, b: { a: 2 } });
  });

  it.each([
    ['a trailing comma', '{\r\n  "a": 1,\r\n}', 'line 3, column 1'],
    ['a comment', '{\n  // note\n}', 'line 2, column 3'],
    ['single quotes', "{'a': 1}", 'line 1, column 2'],
    ['a second value', '{} {}', 'line 1, column 4'],
    ['an empty text', '', 'line 1, column 1'],
  ])('gives the position of %s', (_what, text, position) => {
    expect(() => parseJson(text)).toThrow(position);
  });

  it.each([
    '12345678901234567890.123',
    '9007199254740993',
    '0.10000000000000001',
    '1e999',
    '-1e999',
    '1e-999',
    '1e99999999999999999',
    '1E-99999999999999999',
  ])('refuses %s, which would come out as another number', (number) => {
    expect(() => parseJson(`{\n  "amount": ${number}}`)).toThrow(/line 2, column 13: .* Send it as a string/);
  });

  it.each([
    '0.1',
    '1e21',
    '1.50',
    '100E-2',
    '-0',
    '0.0e15',
    '0.0000001',
    '9007199254740992',
    '5e-324',
    '"1e999"',
  ])('takes %s', (text) => {
    expect(parseJson(text)).toBe(JSON.parse(text));
  });

  it('names a Markdown code fence as the cause, but takes one inside a string', () => {
    expect(() => parseJson('\n```json\n{}\n```\n')).toThrow(
      'line 2, column 1: this is a Markdown code fence',
    );
    expect(() => parseJson('~~~\n{}\n~~~')).toThrow('Markdown code fence');
    expect(parseJson('"```json"')).toBe('```json');
  });

  it('refuses, with a position, whatever JSON.parse refuses', () => {
    const piece = fc.constantFrom(...'[]{}",:-+.01eE\\u \t\n\v\f\0\u00a0\u2028\ufeff/', 'true', '"a"');
    const faultOf = (parse: (text: string) => unknown, text: string) => {
      try {
        return void parse(text);
      } catch (error) {
        return error;
      }
    };

    fc.assert(
      fc.property(
        fc.string({ unit: piece, maxLength: 6 }),
        (text) =>
          (faultOf(JSON.parse, text) !== undefined) === faultOf(parseJson, text) instanceof PurserError,
      ),
      { seed: 1, numRuns: 5000 },
    );
  });
});
