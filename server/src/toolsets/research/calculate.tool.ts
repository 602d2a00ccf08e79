import { z } from 'zod';
import { defineTool, type Tool } from '../../catalog/tools/index.js';
import { percentChange } from '../../connectors/market-data/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { type Decimal, decimalSchema } from '../../platform/money/index.js';

const OPERATIONS = ['add', 'subtract', 'multiply', 'divide', 'percent_change'] as const;
type Operation = (typeof OPERATIONS)[number];

/** As many as an amount may have, so that a result can be passed to the next calculation. */
const RESULT_PLACES = 24;

export function calculateTool(): Tool {
  return defineTool({
    name: 'calculate',
    tier: 1,
    description: `Decimal arithmetic, exact to ${RESULT_PLACES} places. Use it for every figure that you derive.`,
    parameters: z.strictObject({
      op: z
        .enum(OPERATIONS)
        .describe('subtract is a - b, divide is a / b, and percent_change is from a to b.'),
      a: decimalSchema.describe('A plain number, such as "1250.5".'),
      b: decimalSchema.describe('A plain number.'),
    }),
    run: ({ op, a, b }) =>
      Promise.resolve().then(() => ({
        result: calculate(op, a, b).toDecimalPlaces(RESULT_PLACES).toFixed(),
      })),
  });
}

function calculate(op: Operation, a: Decimal, b: Decimal): Decimal {
  switch (op) {
    case 'add':
      return a.plus(b);
    case 'subtract':
      return a.minus(b);
    case 'multiply':
      return a.times(b);
    case 'divide':
      if (b.isZero()) throw divisionByZero('Cannot divide by zero. Give a "b" that is not zero.');
      return a.div(b);
    case 'percent_change':
      if (a.isZero()) throw divisionByZero('A change from zero has no percentage. Use subtract instead.');
      return percentChange(a, b);
  }
}

function divisionByZero(message: string): PurserError {
  return new PurserError('invalid', 'division_by_zero', message);
}
