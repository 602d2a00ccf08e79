import type { Environment } from '@marcbachmann/cel-js';
import { Decimal, DECIMAL_PATTERN } from '../../../platform/money/index.js';
import { isJsonObject } from '../../../platform/validation/index.js';

const QUOTIENT_PLACES = 18;

/** A JSON number or a decimal string, inside an expression. It leaves as it came, unless arithmetic made it. */
class Exact {
  readonly value: Decimal;

  constructor(readonly written: string | number) {
    this.value = new Decimal(written);
  }
}

type Operand = Exact | bigint | string;

const COMPARISONS = { '<': 'lt', '<=': 'lte', '>': 'gt', '>=': 'gte' } as const;

const TEXT_TESTS = { contains: 'includes', startsWith: 'startsWith', endsWith: 'endsWith' } as const;

const ARITHMETIC: Record<string, (a: Decimal, b: Decimal) => Decimal> = {
  '+': (a, b) => a.plus(b),
  '-': (a, b) => a.minus(b),
  '*': (a, b) => a.times(b),
  '/': (a, b) => {
    if (b.isZero()) throw new Error('Division by zero');
    return a.div(b).toDecimalPlaces(QUOTIENT_PLACES);
  },
};

/** CEL's own numbers are floats and integers that do not mix. Money needs one kind, and an exact one. */
export function withExactNumbers(cel: Environment): Environment {
  cel.registerType('number', { ctor: Exact, fields: {} });
  cel.registerFunction('exact(string): number', (text: string) => new Exact(text));
  cel.registerFunction('round(number, number): number', (amount: Exact, places: Exact) =>
    computed(amount.value.toDecimalPlaces(places.value.toNumber())),
  );
  cel.registerOperator('-number', ({ value }: Exact) => computed(value.neg()));
  // `size` gives an int, and an author may put a number in quotes.
  for (const pair of [
    'number ? number',
    'number ? int',
    'int ? number',
    'number ? string',
    'string ? number',
  ]) {
    for (const [sign, method] of Object.entries(COMPARISONS)) {
      cel.registerOperator(pair.replace('?', sign), (a: Operand, b: Operand) =>
        valueOf(a)[method](valueOf(b)),
      );
    }
    for (const [sign, apply] of Object.entries(ARITHMETIC)) {
      cel.registerOperator(`${pair.replace('?', sign)}: number`, (a: Operand, b: Operand) =>
        computed(apply(valueOf(a), valueOf(b))),
      );
    }
  }
  cel.registerOperator('number == number', (a: Exact, b: Exact) => a.value.eq(b.value));
  cel.registerOperator('number == int', (a: Exact, b: bigint) => a.value.eq(valueOf(b)));
  cel.registerOperator('number == string', (a: Exact, b: string) => DECIMAL_PATTERN.test(b) && a.value.eq(b));
  return withNumbersAsText(cel);
}

/** Text that happens to be all digits, such as an agent's answer or an invoice number, is still text. */
function withNumbersAsText(cel: Environment): Environment {
  for (const [name, method] of Object.entries(TEXT_TESTS)) {
    for (const signature of [`number.${name}(string)`, `number.${name}(number)`, `string.${name}(number)`]) {
      cel.registerFunction(`${signature}: bool`, (a: Operand, b: Operand) => textOf(a)[method](textOf(b)));
    }
  }
  for (const signature of ['size(number): int', 'number.size(): int']) {
    cel.registerFunction(signature, (text: Exact) => BigInt(textOf(text).length));
  }
  return cel;
}

/** Objects become maps, so that no key of a user's can reach or shadow a JavaScript property. */
export function toCel(json: unknown): unknown {
  if (typeof json === 'number' || (typeof json === 'string' && DECIMAL_PATTERN.test(json)))
    return new Exact(json);
  if (Array.isArray(json)) return json.map(toCel);
  return isJsonObject(json) ? new Map(Object.entries(json).map(([key, item]) => [key, toCel(item)])) : json;
}

export function fromCel(value: unknown): unknown {
  if (value instanceof Exact) return value.written;
  if (typeof value === 'bigint') return Number(value);
  if (Array.isArray(value)) return value.map(fromCel);
  if (!(value instanceof Map)) return value;
  return Object.fromEntries([...(value as Map<string, unknown>)].map(([key, item]) => [key, fromCel(item)]));
}

function valueOf(operand: Operand): Decimal {
  if (operand instanceof Exact) return operand.value;
  if (!DECIMAL_PATTERN.test(operand.toString())) throw new Error('A number was expected, and text was found');
  return new Decimal(operand.toString());
}

function textOf(operand: Operand): string {
  return String(operand instanceof Exact ? operand.written : operand);
}

function computed(value: Decimal): Exact {
  return new Exact(value.toString());
}
