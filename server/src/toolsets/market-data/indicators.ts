import { Decimal } from '../../platform/money/index.js';

export interface Macd {
  line: Decimal;
  signal: Decimal;
  histogram: Decimal;
}

/** Each indicator takes closes, oldest first, and gives undefined when there are too few. */
export function sma(closes: Decimal[], period: number): Decimal | undefined {
  return closes.length < period ? undefined : mean(closes.slice(-period));
}

export function ema(closes: Decimal[], period: number): Decimal | undefined {
  return emaSeries(closes, period).at(-1);
}

/** With Wilder's smoothing. A price that never moved is neither overbought nor oversold, so it gives 50. */
export function rsi(closes: Decimal[], period: number): Decimal | undefined {
  const changes = steps(closes, (before, after) => after.minus(before));
  const average = (values: Decimal[]): Decimal | undefined =>
    smooth(values, period, new Decimal(1).div(period)).at(-1);
  const gain = average(changes.map((change) => Decimal.max(change, 0)));
  const movement = average(changes.map((change) => change.abs()));
  if (!gain || !movement) return undefined;
  return movement.isZero() ? new Decimal(50) : gain.div(movement).times(100);
}

/** The usual 12, 26 and 9 days. */
export function macd(closes: Decimal[]): Macd | undefined {
  const slow = emaSeries(closes, 26);
  const fast = emaSeries(closes, 12).slice(26 - 12);
  const lines = slow.flatMap((value, day) => fast[day]?.minus(value) ?? []);
  const [line, signal] = [lines.at(-1), ema(lines, 9)];
  return line && signal && { line, signal, histogram: line.minus(signal) };
}

/** The sample standard deviation of the last `period` daily returns, in percent. Not annualised. */
export function volatility(closes: Decimal[], period: number): Decimal | undefined {
  if (closes.length <= period) return undefined;
  const returns = steps(closes.slice(-period - 1), (before, after) => after.div(before).minus(1));
  const average = mean(returns);
  const squares = returns.map((value) => value.minus(average).pow(2));
  return Decimal.sum(...squares)
    .div(period - 1)
    .sqrt()
    .times(100);
}

function emaSeries(values: Decimal[], period: number): Decimal[] {
  return smooth(values, period, new Decimal(2).div(period + 1));
}

/** Starts from the mean of the first `period` values, then moves towards each later one by `weight`. */
function smooth(values: Decimal[], period: number, weight: Decimal): Decimal[] {
  if (values.length < period) return [];
  let level = mean(values.slice(0, period));
  const levels = [level];
  for (const value of values.slice(period)) {
    level = level.plus(value.minus(level).times(weight));
    levels.push(level);
  }
  return levels;
}

function steps(closes: Decimal[], measure: (before: Decimal, after: Decimal) => Decimal): Decimal[] {
  return closes.flatMap((after, day) => {
    const before = closes[day - 1];
    return before ? measure(before, after) : [];
  });
}

function mean(values: Decimal[]): Decimal {
  return Decimal.sum(...values).div(values.length);
}
