import { LLMock } from '@copilotkit/aimock';
import { afterTest } from '../../server/test/cleanup.js';

/** An OpenAI-protocol server written by others. Asked to buy, it proposes 100 dollars of ETH and then reports. */
export async function buyingModel(
  api: 'chat' | 'responses',
  purchase: object = { symbol: 'ETH', usd: '100' },
) {
  const mock = new LLMock({ port: 0, host: '127.0.0.1' });
  mock.on({ userMessage: 'Buy', hasToolResult: true }, { content: 'The purchase is done.' });
  mock.on(
    { userMessage: 'Buy', hasToolResult: false },
    { toolCalls: [{ name: 'buy_token', arguments: JSON.stringify(purchase) }] },
  );
  await mock.start();
  afterTest(() => mock.stop());
  const variables = {
    OPENAI_BASE_URL: `${mock.url}/v1`,
    PURSER_MODEL: 'mock',
    PURSER_MODEL_API: api,
    PURSER_MARKET_DATA: 'simulated',
  };
  return { mock, variables };
}
