import { Decimal } from '../../platform/money/index.js';
import { ema, macd, rsi, sma, volatility } from './indicators.js';

const series = (...values: number[]) => values.map((value) => new Decimal(value));
const ramp = (length: number) => series(...Array.from({ length }, (_, day) => 100 + day));

describe('indicators', () => {
  it('averages the latest closes', () => {
    expect(sma(series(100, 1, 2, 6), 3)?.toFixed()).toBe('3');
  });

  it('seeds an EMA with the mean, then weighs each close by 2 / (period + 1)', () => {
    // The seed is 4; halfway to 10 is 7; halfway to 1 is 4; halfway to 9 is 6.5.
    expect(ema(series(2, 4, 6, 10, 1, 9), 3)?.toFixed()).toBe('6.5');
  });

  it('gives the RSI of the textbook 14-day example', () => {
    const closes = series(
      ...[44.34, 44.09, 44.15, 43.61, 44.33, 44.83, 45.1, 45.42, 45.84, 46.08],
      ...[45.89, 46.03, 45.61, 46.28, 46.28, 46, 46.03, 46.41, 46.22, 45.64],
    );
    const values = [15, 16, 17, 18, 19, 20].map((days) => rsi(closes.slice(0, days), 14)?.toFixed(2));
    expect(values).toEqual(['70.46', '66.25', '66.48', '69.35', '66.29', '57.92']);
  });

  it('gives an RSI of 100 for only gains, 0 for only losses and 50 for no movement', () => {
    const values = [ramp(15), ramp(15).reverse(), series(...Array(15).fill(1))];
    expect(values.map((closes) => rsi(closes, 14)?.toFixed())).toEqual(['100', '0', '50']);
  });

  it('gives a steady climb a MACD of the difference between the two lags', () => {
    // On a straight line an EMA trails by (period - 1) / 2 days: 12.5 - 5.5.
    const { line, signal } = macd(ramp(60))!;
    expect([line.toFixed(8), signal.toFixed(8)]).toEqual(['7.00000000', '7.00000000']);
  });

  it('moves the MACD signal a fifth of the way after a jump', () => {
    // A jump of 351 lifts the fast EMA by 2/13 of it, 54, and the slow one by 2/27, 26.
    const { line, signal, histogram } = macd(series(...Array(40).fill(100), 451))!;
    expect([line, signal, histogram].map((value) => value.toFixed(4))).toEqual([
      '28.0000',
      '5.6000',
      '22.4000',
    ]);
  });

  it('measures volatility as the sample deviation of returns', () => {
    // Returns of +10%, -10% and 0 have a mean of 0 and a variance of 200 / 2.
    expect(volatility(series(5, 100, 110, 99, 99), 3)?.toFixed(6)).toBe('10.000000');
  });

  it.each([
    ['SMA', 20, (closes: Decimal[]) => sma(closes, 20)],
    ['EMA', 12, (closes: Decimal[]) => ema(closes, 12)],
    ['RSI', 15, (closes: Decimal[]) => rsi(closes, 14)],
    ['MACD', 34, macd],
    ['volatility', 31, (closes: Decimal[]) => volatility(closes, 30)],
  ])('has no %s with fewer than %d closes', (_, needed, indicator) => {
    expect(indicator(ramp(needed - 1))).toBeUndefined();
    expect(indicator(ramp(needed))).toBeDefined();
  });
});
