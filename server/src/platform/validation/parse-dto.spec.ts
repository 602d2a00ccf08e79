import fc from 'fast-check';
import { PurserError } from '../errors/index.js';
import { Amount, Flag, KindList, nearest, Nested, OneOf, parseDto, Text, TextList, Whole } from './index.js';

const optional = true;

class Leg {
  @OneOf(['buy']) kind!: string;
  @Amount() usd!: string;
}

class Order {
  @Text({ maxLength: 10 }) name!: string;
  @Whole({ optional, min: 1, max: 5 }) max_tries: number = 3;
  @Flag({ optional }) urgent?: boolean;
  @TextList({ optional }) tags?: string[];
  @Nested(Leg, { optional }) first?: Leg;
  @KindList({ buy: Leg }, { optional }) legs?: Leg[];
}

function faultsOf(sent: unknown) {
  try {
    parseDto(Order, sent);
    return [];
  } catch (error) {
    if (!(error instanceof PurserError)) throw error;
    return error.extras.errors!.map(({ path, message }) => `${path}: ${message}`);
  }
}

describe('parseDto', () => {
  it('takes null as left out, a word in any case and a number as an amount', () => {
    const order = parseDto(Order, { name: 'a', max_tries: null, legs: [{ kind: 'BUY', usd: 12.5 }] });

    expect(order).toEqual({ name: 'a', max_tries: 3, legs: [{ kind: 'buy', usd: '12.5' }] });
  });

  it.each<[object, string]>([
    [{ name: null }, 'name: Required.'],
    [{ name: 7 }, 'name: Must be text.'],
    [{ name: { toString: 1 } }, 'name: Must be text.'],
    [{ name: ' ' }, 'name: Must not be empty.'],
    [{ name: 'x'.repeat(11) }, 'name: Must be at most 10 characters.'],
    [{ name: 'a\0' }, 'name: Holds a character that is not text.'],
    [{ name: '\ud800' }, 'name: Holds a character that is not text.'],
    [{ max_tries: '2' }, 'max_tries: Must be a whole number from 1 to 5.'],
    [{ max_tries: 1.5 }, 'max_tries: Must be a whole number from 1 to 5.'],
    [{ urgent: 'false' }, 'urgent: Must be true or false.'],
    [{ tags: 'a' }, 'tags: Must be a list.'],
    [{ tags: [1] }, 'tags: Each item must be text of 1 to 200 characters.'],
    [{ tags: Array(201).fill('a') }, 'tags: Must have at most 200 items.'],
    [{ first: [] }, 'first: Must be a JSON object.'],
    [{ first: { kind: 'buy' } }, 'first.usd: Required.'],
    [{ legs: [{ kind: 'buy', usd: 1 }, { kind: 'constructor' }] }, 'legs[1].kind: Must be one of: "buy".'],
    [{ legs: ['buy'] }, 'legs[0]: Must be a JSON object with a "kind": "buy".'],
    [{ maxTries: 2 }, 'maxTries: Unknown field. The nearest valid name is "max_tries".'],
  ])('refuses case %# by its path', (fields, fault) => {
    expect(faultsOf({ name: 'a', ...fields })).toEqual([fault]);
  });

  it('takes __proto__ and constructor as unknown fields', () => {
    expect(faultsOf(JSON.parse('{"name": "a", "__proto__": {"urgent": true}, "constructor": 1}'))).toEqual([
      expect.stringMatching(/^__proto__: Unknown field/),
      expect.stringMatching(/^constructor: Unknown field/),
    ]);
  });

  it('reports several faults at once, up to two hundred', () => {
    expect(faultsOf({ urgent: 1, tags: 1 })).toHaveLength(3);
    expect(faultsOf({ name: 'a', urgent: 1, legs: Array(200).fill({}) })).toHaveLength(200);
  });

  it('reads numbers and flags from text where everything is text', () => {
    const order = parseDto(Order, { name: '1', max_tries: '2', urgent: 'Yes' }, { fromText: true });

    expect(order).toEqual({ name: '1', max_tries: 2, urgent: true });
  });

  it('blames only the field that holds an arbitrary value, and never crashes', () => {
    const field = fc.constantFrom('name', 'max_tries', 'urgent', 'tags', 'first', 'legs');

    fc.assert(
      fc.property(field, fc.jsonValue(), (name, value) =>
        faultsOf({ name: 'a', [name]: value }).every((fault) => fault.startsWith(name)),
      ),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe('nearest', () => {
  it.each([
    ['systemPrompt', 'system_prompt'],
    ['prompt', 'system_prompt'],
    ['skills', 'skill_ids'],
    ['risk_tier', 'risk_tier_max'],
    ['nmae', 'name'],
  ])('takes %s for %s', (typed, meant) => {
    expect(nearest(typed, ['id', 'name', 'system_prompt', 'skill_ids', 'risk_tier_max', 'limits'])).toBe(
      meant,
    );
  });
});
