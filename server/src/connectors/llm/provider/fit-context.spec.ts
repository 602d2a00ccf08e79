import type { ModelMessage, ModelRequest } from '../model.js';
import { requestTokens } from '../tokens.js';
import { fitContext } from './fit-context.js';

function requestWith(results: string[]): ModelRequest {
  const toolCalls = results.map((_, index) => ({ id: `call_${index}`, name: 'read', arguments: '{}' }));
  const messages: ModelMessage[] = [
    { role: 'user', text: 'Read these.', unprompted: false },
    { role: 'assistant', text: '', toolCalls, providerState: null },
    ...results.map((text, index): ModelMessage => ({
      role: 'tool',
      callId: `call_${index}`,
      tool: 'read',
      text,
    })),
  ];
  return { system: 'Be brief.', messages, tools: [] };
}

const resultsOf = ({ messages }: ModelRequest) => messages.filter((message) => message.role === 'tool');
const resultOfLength = (length: number) => JSON.stringify('x'.repeat(length - 2));

describe('fitContext', () => {
  it('leaves a request that fits as it is', () => {
    const request = requestWith([resultOfLength(60_000)]);

    expect(fitContext(request, 100_000)).toEqual(request);
  });

  it.each([
    [1, 2_000_000],
    [6, 60_000],
  ])('marks %d results of %d bytes as cut, fills the room and keeps each with its call', (count, bytes) => {
    const request = requestWith(Array(count).fill(resultOfLength(bytes)));

    const fitted = fitContext(request, 6000);

    expect(requestTokens(fitted)).toBeLessThanOrEqual(6000);
    expect(requestTokens(fitted)).toBeGreaterThan(5900);
    expect(fitted.messages.slice(0, 2)).toEqual(request.messages.slice(0, 2));
    expect(resultsOf(fitted).map(({ callId, text }) => [callId, JSON.parse(text)])).toEqual(
      resultsOf(request).map(({ callId }) => [
        callId,
        { truncated: true, original_bytes: bytes, beginning: expect.stringMatching(/^"x+$/) },
      ]),
    );
  });

  it('spares a short result beside a long one', () => {
    const receipt = '{"status":"settled"}';

    const fitted = fitContext(requestWith([receipt, resultOfLength(60_000)]), 2000);

    expect(resultsOf(fitted)[0]?.text).toBe(receipt);
  });

  it('keeps the first size of a result that is cut again, and splits no character', () => {
    const once = JSON.stringify({ truncated: true, original_bytes: 2_000_000, beginning: '📈'.repeat(8000) });

    const twice = JSON.parse(resultsOf(fitContext(requestWith([once]), 2000))[0]!.text);

    expect(twice.original_bytes).toBe(2_000_000);
    expect(twice.beginning).toMatch(/^(📈)+\uFFFD?$/u);
  });

  it('says what to do when cutting results is not enough', () => {
    const request = { ...requestWith([]), system: 'x'.repeat(30_000) };

    expect(() => fitContext(request, 2000)).toThrow(/room for 2000.*PURSER_MODEL_CONTEXT_TOKENS/);
  });
});
