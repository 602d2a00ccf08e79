import { compile } from './expression.js';
import { render, renderText } from './template.js';

const TRICKY = { say: 'He said "hi"\nand {{ steps.a.output }}', constructor: 1 };
const scope = {
  input: { zero: 0, no: false, empty: '', nothing: null, code: '007', list: ['a', { n: '2.50' }] },
  trigger: { in: 'x' },
  steps: {
    a: { output: TRICKY },
    'get-price': { output: { price: '999.5', limit: '3000', tiny: '1.000000000000000001' } },
    '2': { output: true },
  },
};
const evaluate = (source: string) =>
  compile(source.replaceAll('Q', 'steps.get-price.output')).evaluate(scope);

describe('an expression', () => {
  it.each([
    ['Q.price < 3000', true],
    ['Q.price < Q.limit', true],
    ['Q.price < "3000"', true],
    ['Q.tiny > 1', true],
    ['Q.limit == 3000.0 && Q.limit == "3e3" && Q.limit != "many"', true],
    ['!(Q.price >= 1000) || input.missing', true],
    ['Q.price == null', false],
    ['input.nothing == null', true],
    ['0.1 + 0.2', '0.3'],
    ['Q.limit * (1 / 4) - -1', '751'],
    ['round(Q.price / 7, 2)', '142.79'],
    ['Q.price in [999.50, 5]', true],
    ['size(input.list) > 1 && size(input.list) == 2', true],
    ['has(input.usd) ? input.usd : 50', '50'],
    ['steps.a.output.say.contains("input.code 12")', false],
    ['input.list.1.n', '2.50'],
    ['input.list[1]["n"]', '2.50'],
    ['has(Q.price) && !has(Q.volume)', true],
    ['has(input.list.1) && has(input.list[0]) && has(input.list[1].n) && !has(input.list.2)', true],
    ['has(steps.get-price) && has(steps.2) && !has(steps.other.output.price)', true],
    ['has(input.nothing) && !has(input.nothing.a-b) && !has(input.list.length)', true],
    ['input.code.startsWith("00") && input.code.endsWith("7") && !input.code.contains("BUY")', true],
    ['"Agent 007".contains(input.code) && size(input.code) == 3 && input.code.size() == 3', true],
    ['input.code', '007'],
    ['trigger.in', 'x'],
    ['steps.2.output', true],
  ])('%s is %j', (source, value) => {
    expect(evaluate(source)).toEqual(value);
  });

  it.each([
    ['Q.price <', 'Unexpected token'],
    ['Q.price = 3', 'The operators are'],
    ['Q.price < 3 and true', 'The operators are'],
    ['price < 3000', 'Unknown variable: price'],
    ['input.list.all(x, true)', 'no function all'],
    ['input.code.matches("(a+)+")', 'no function matches'],
    ['', 'Unexpected token'],
    ['('.repeat(400), 'Cannot read'],
  ])('%s is refused: %s', (source, why) => {
    expect(() => compile(source.replaceAll('Q', 'steps.q.output'))).toThrow(why);
  });

  it.each([
    ['Q.missing < 3000', 'missing_value'],
    ['input.__proto__', 'missing_value'],
    ['Q.constructor', 'missing_value'],
    ['input.list[5]', 'missing_value'],
    ['input.nothing < 3000', 'expression_failed'],
    ['input.empty < 3000', 'expression_failed'],
    ['1 / input.zero', 'expression_failed'],
    ['Q.price.value', 'missing_value'],
  ])('%s fails with %s, and is never quietly true or false', (source, code) => {
    expect(() => evaluate(source)).toThrow(expect.objectContaining({ code }));
  });

  it('says so when what is missing is the whole trigger', () => {
    expect(() => compile('trigger.price').evaluate({ ...scope, trigger: {} })).toThrow('no trigger payload');
  });

  it('lists the paths that it reads', () => {
    expect(compile('steps.a-b.output.x && steps["c"]["output"][0] > size(input.list)').paths).toEqual([
      ['steps', 'a-b', 'output', 'x'],
      ['steps', 'c', 'output', '0'],
      ['input', 'list'],
    ]);
  });
});

describe('a template', () => {
  it('keeps the type of a value that stands alone, writes JSON inside a sentence, and never expands data', () => {
    expect(render({ alone: ['{{ steps.a.output }}'], inside: 'Got {{steps.a.output}}.' }, scope)).toEqual({
      alone: [TRICKY],
      inside: `Got ${JSON.stringify(TRICKY)}.`,
    });
    expect(renderText('{{ steps.a.output.say }}', scope)).toBe(TRICKY.say);
  });

  it('takes 0, false and "" as values', () => {
    expect(
      render(
        ['{{ input.zero }}', '{{ input.no }}', '{{ input.empty }}', '{{input.zero}}/{{input.no}}'],
        scope,
      ),
    ).toEqual([0, false, '', '0/false']);
  });

  it.each(['{{ input.nothing }}', '{{ input.missing }}', 'about {{ input.missing }}'])(
    'fails on %s',
    (text) => {
      expect(() => render({ usd: text }, scope)).toThrow(expect.objectContaining({ code: 'missing_value' }));
    },
  );

  it('leaves other braces alone, and refuses one that is not closed', () => {
    expect(renderText('{"a":{"b":1}} {% raw %}', scope)).toBe('{"a":{"b":1}} {% raw %}');
    expect(() => renderText('{{ input.code', scope)).toThrow('never closed');
  });

  it('is bounded in what it can make', () => {
    const big = { ...scope, input: 'x'.repeat(600_000) };
    expect(() => renderText('{{ input }}{{ input }}', big)).toThrow('1 MB');
    expect(() => render(['{{ input }}', '{{ input }}'], big)).toThrow('1 MB');
  });
});
