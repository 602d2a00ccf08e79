import { globFault, inPool } from './in-pool.js';

describe('inPool', () => {
  it.each<[string, string[], boolean]>([
    ['market.spot', [], true],
    ['market.spot', ['*'], true],
    ['market.spot', ['market.**'], true],
    ['market.spot', ['analysis.*', 'Market.*'], true],
    ['market.spot', ['market.{spot,perps}'], true],
    ['market.spot', ['analysis.*'], false],
    ['market.spot', ['market'], false],
    ['marketxspot', ['market.spot'], false],
    ['market.perps', ['market.*', '!*.perps'], false],
    ['market.spot', ['!*.perps'], true],
    ['purser.core', ['minara.core'], true],
    ['purser.core', ['minara.*'], true],
    ['minara.core', ['purser.*'], true],
    ['purser.core', ['!minara.core'], false],
  ])('%s in %j is %s', (id, globs, expected) => {
    expect(inPool(id, globs)).toBe(expected);
  });

  it.each(['', `${'*a'.repeat(40)}b`, '(a+)+b', '+(a|aa)b', `${'{a,a}'.repeat(35)}b`, 'a'.repeat(70_000)])(
    'never widens the pool through a glob that it refuses (%#)',
    (glob) => {
      expect(globFault(glob)).toBeDefined();
      expect(inPool('a'.repeat(64), [glob])).toBe(false);
      expect(inPool('a'.repeat(64), ['*', `!${glob}`])).toBe(false);
    },
  );

  it.each(['[', '{a,', '[z-a]', '{z..a}', '}]'])('matches nothing with the malformed glob %s', (glob) => {
    expect(inPool('market.spot', [glob])).toBe(false);
  });
});
