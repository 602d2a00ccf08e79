import { LLMock } from '@copilotkit/aimock';
import { bootModules } from '../../../test/boot-modules.js';
import { afterTest } from '../../../test/cleanup.js';
import { LlmModule, Model, type ModelMessage } from './index.js';

const tools = [{ name: 'get_price', description: 'A price.', parameters: { type: 'object' } }];
const question: ModelMessage = { role: 'user', text: 'Compare BTC and ETH', unprompted: false };
const ANSWER = 'Bitcoin costs more than ether, by a long way.';

async function startMock() {
  const mock = new LLMock({ port: 0, host: '127.0.0.1', chunkSize: 5 });
  mock.on({ userMessage: 'Compare', hasToolResult: true }, { content: ANSWER });
  mock.on(
    { userMessage: 'Compare', hasToolResult: false },
    {
      reasoning: 'I need both prices.',
      toolCalls: ['BTC', 'ETH'].map((symbol) => ({ name: 'get_price', arguments: { symbol } })),
    },
  );
  await mock.start();
  afterTest(() => mock.stop());
  return mock;
}

async function connect(mock: LLMock, api: string) {
  const variables = { PURSER_MODEL: 'gpt-6-sol', OPENAI_BASE_URL: `${mock.url}/v1`, PURSER_MODEL_API: api };
  const model = (await bootModules([LlmModule], variables)).app.get(Model);
  return async (messages: ModelMessage[]) => {
    const pieces: string[] = [];
    const options = { signal: new AbortController().signal, onText: (text: string) => pieces.push(text) };
    return { ...(await model.reply({ system: 'Be brief.', messages, tools }, options)), pieces };
  };
}

describe('LlmModule', () => {
  it.each([
    [{}, 'offline'],
    [{ PURSER_MODEL: 'qwen', OPENAI_BASE_URL: 'http://127.0.0.1:1/v1' }, 'qwen'],
  ])('given %j provides the model %s', async (variables, name) => {
    const { app } = await bootModules([LlmModule], variables);

    expect(app.get(Model).name).toBe(name);
  });

  it.each([
    ['chat', 'chat'],
    ['responses', 'responses'],
    ['chat', 'responses'],
    ['responses', 'chat'],
  ])('calls tools through %s, and answers from the stored turn through %s', async (first, second) => {
    const mock = await startMock();
    const { message } = await (await connect(mock, first))([question]);
    const results = message.toolCalls.map(({ id }) => ({
      role: 'tool',
      callId: id,
      tool: 'get_price',
      text: '{}',
    }));
    const stored = JSON.parse(JSON.stringify([question, message, ...results]));

    const answer = await (await connect(mock, second))(stored);

    expect(message.toolCalls.map((call) => call.arguments)).toEqual(['{"symbol":"BTC"}', '{"symbol":"ETH"}']);
    expect(JSON.stringify(message.providerState)).toContain('I need both prices.');
    expect(answer.message).toMatchObject({ text: ANSWER, toolCalls: [] });
    expect(answer.pieces.length).toBeGreaterThan(1);
    expect(answer.pieces.join('')).toBe(ANSWER);
    expect(answer.usage.inputTokens).toBeGreaterThan(0);
  });

  describe.each(['chat', 'responses'])('through %s', (api) => {
    it('tries again after a rate limit', async () => {
      const mock = await startMock();
      mock.nextRequestError(429);

      const { message } = await (await connect(mock, api))([question]);

      expect(message.toolCalls).toHaveLength(2);
      expect(mock.getRequests()).toHaveLength(2);
    });

    it('refuses a reply whose stream breaks', async () => {
      const mock = await startMock();
      mock.onMessage('Ramble', { content: ANSWER.repeat(5) }, { truncateAfterChunks: 8, latency: 5 });

      const reply = (await connect(mock, api))([{ role: 'user', text: 'Ramble', unprompted: false }]);

      await expect(reply).rejects.toMatchObject({ code: 'model_reply_cut_off' });
    });
  });
});
