import fc from 'fast-check';
import {
  Decimal,
  decimalSchema,
  fraction,
  fromBaseUnits,
  positiveDecimalSchema,
  roundDown,
  roundUp,
  toBaseUnits,
  toCents,
} from './index.js';

const USDC = { symbol: 'USDC', decimals: 6 };
const SEEDED = { seed: 1, numRuns: 500 };
const units = fc.bigInt(0n, 10n ** 48n - 1n);
const at24Places = (count: bigint) => fromBaseUnits(count, { decimals: 24 });

describe('base units', () => {
  it('makes 100 USDC exactly 100000000', () => {
    expect(toBaseUnits(new Decimal(100), USDC)).toBe(100_000_000n);
  });

  it('refuses a seventh decimal place of USDC, unless it is zero', () => {
    expect(() => toBaseUnits(new Decimal('1.1234567'), USDC)).toThrow('USDC has 6 decimal places');
    expect(toBaseUnits(new Decimal('1.1234560'), USDC)).toBe(1_123_456n);
  });

  it('loses nothing on the way to text and back, up to the largest token balance', () => {
    fc.assert(
      fc.property(fc.bigInt(0n, 2n ** 256n - 1n), fc.nat(24), (count, decimals) => {
        const text = fromBaseUnits(count, { decimals }).toString();
        expect(text).toMatch(/^\d+(\.\d+)?$/);
        expect(toBaseUnits(new Decimal(text), { symbol: 'X', decimals })).toBe(count);
      }),
      SEEDED,
    );
  });
});

describe('arithmetic', () => {
  it('adds and multiplies exactly as integers do', () => {
    fc.assert(
      fc.property(units, units, (a, b) => {
        expect(toBaseUnits(at24Places(a).plus(at24Places(b)), { symbol: 'X', decimals: 24 })).toBe(a + b);
        expect(toBaseUnits(at24Places(a).times(at24Places(b)), { symbol: 'X', decimals: 48 })).toBe(a * b);
      }),
      SEEDED,
    );
  });

  it('rounds down and up to the two neighbours of an amount', () => {
    fc.assert(
      fc.property(units, fc.nat(24), (count, decimals) => {
        const step = 10n ** BigInt(24 - decimals);
        const token = { symbol: 'X', decimals };
        expect(toBaseUnits(roundDown(at24Places(count), decimals), token)).toBe(count / step);
        expect(toBaseUnits(roundUp(at24Places(count), decimals), token)).toBe((count + step - 1n) / step);
      }),
      SEEDED,
    );
  });

  it.each([
    ['5', '5.00'],
    ['0.125', '0.12'],
    ['0.135', '0.14'],
    ['-1.006', '-1.01'],
    ['-0.001', '0.00'],
  ])('shows %s dollars as %s', (usd, shown) => {
    expect(toCents(new Decimal(usd))).toBe(shown);
  });

  it('reads basis points', () => {
    expect(fraction(5).toString()).toBe('0.0005');
  });
});

describe('an amount from outside', () => {
  it.each([
    [0.1, '0.1'],
    [1e-7, '0.0000001'],
    [' 12.50 ', '12.5'],
    ['.5', '0.5'],
    ['1.000000000000000001', '1.000000000000000001'],
  ])('reads %j as %s', (sent, read) => {
    expect(decimalSchema.parse(sent).toString()).toBe(read);
  });

  it.each(['', '1,000', '1 000', '$5', '5k', '0x10', 'NaN', 'Infinity', '1e999', '9'.repeat(25), null, true])(
    'refuses %j',
    (sent) => {
      expect(decimalSchema.safeParse(sent).error?.message).toContain('Must be a plain number');
    },
  );

  it.each(['0', '-0', '-1'])('does not take %s as positive', (sent) => {
    expect(positiveDecimalSchema.safeParse(sent).error?.message).toContain('Must be above zero.');
  });
});
