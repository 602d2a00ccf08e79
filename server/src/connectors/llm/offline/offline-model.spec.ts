import type { Portfolio } from '@purser/shared-types';
import type { ModelMessage } from '../model.js';
import { OfflineModel } from './offline-model.js';

type Tools = Record<string, (args: { symbol?: string }) => unknown>;

const AS_OF = '2026-06-01T12:00:00.000Z';
const amount = (quantity: string, symbol: string) => ({ asset_id: `crypto:${symbol}`, symbol, quantity });
const priceFrom = (source: string): Tools => ({
  get_price: ({ symbol }) => ({ symbol, price: '3120.5', currency: 'USD', source, as_of: AS_OF }),
});
const move = { fund_move_id: 'fm_1', summary: 'Buy ETH for 100 USDC.', reason: null, receipt: null };

/** Plays one turn as the agent loop does, with a new model for each reply. */
async function turn(text: string, tools: Tools, earlier: ModelMessage[] = []) {
  const messages: ModelMessage[] = [...earlier, { role: 'user', text, unprompted: false }];
  const calls: [string, unknown][] = [];
  let streamed = '';
  for (let replies = 0; replies < 3; replies++) {
    const offered = Object.keys(tools).map((name) => ({ name, description: '', parameters: {} }));
    const { message, usage } = await new OfflineModel().reply(
      { system: '', messages, tools: offered },
      { signal: new AbortController().signal, onText: (piece) => (streamed += piece) },
    );
    messages.push(message);
    if (message.toolCalls.length === 0) return { answer: message.text, streamed, calls, messages, usage };
    for (const { id, name, arguments: written } of message.toolCalls) {
      calls.push([name, JSON.parse(written)]);
      messages.push({
        role: 'tool',
        callId: id,
        tool: name,
        text: JSON.stringify(tools[name]!(JSON.parse(written))),
      });
    }
  }
  throw new Error('The turn did not end.');
}

describe('OfflineModel', () => {
  it('streams a price from the tool, and says that it is simulated', async () => {
    const { answer, streamed, calls, usage } = await turn('price of ETH', priceFrom('simulated'));

    expect(calls).toEqual([['get_price', { symbol: 'ETH' }]]);
    expect(answer).toBe(
      `ETH is 3,120.50 USD (source: simulated, as of ${AS_OF}).\n\nThese prices are simulated, not real market data.`,
    );
    expect(streamed).toBe(answer);
    expect(usage.estimated).toBe(true);
  });

  it('asks afresh in each turn, and calls a live price nothing but live', async () => {
    const first = await turn('price of ETH', priceFrom('simulated'));

    const { answer } = await turn('price of ETH', priceFrom('coingecko'), first.messages);

    expect(answer).toBe(`ETH is 3,120.50 USD (source: coingecko, as of ${AS_OF}).`);
  });

  it.each([
    [
      { error: { code: 'unknown_symbol', message: 'No such asset.' } },
      'get_price for ETH failed: No such asset.',
    ],
    [{ truncated: true, original_bytes: 99_000, beginning: '{"price":"1' }, 'too long'],
    [{ price: null }, 'not in a form that I know'],
  ])('gives no figure for the result %j', async (result, words) => {
    const { answer } = await turn('price of ETH', { get_price: () => result });

    expect(answer).toContain(words);
    expect(answer).not.toMatch(/\d/);
  });

  it('lists a portfolio, and gives no total while a price is missing', async () => {
    const holdings = [
      { ...amount('9900', 'USDC'), value_usd: '9900.00', price_source: 'simulated', price_as_of: AS_OF },
      { ...amount('2', 'UNI'), value_usd: null, price_source: null, price_as_of: null },
    ];
    const portfolio: Portfolio = {
      accounts: [{ id: 'paper', holdings, positions: [] }],
      total_usd: null,
      unpriced: [{ symbol: 'UNI', reason: 'The source is down.' }],
    };

    const { answer } = await turn('my portfolio', { get_portfolio_snapshot: () => portfolio });

    expect(answer.split('\n\n')).toEqual([
      'Your portfolio has no total, as a price is missing.',
      'Account paper:\n- 9900 USDC: 9,900.00 USD\n- 2 UNI: no price',
      'UNI has no price: The source is down.',
      'These prices are simulated, not real market data.',
    ]);
  });

  it('words a settled trade from its receipt', async () => {
    const receipt = {
      paid: amount('100', 'USDC'),
      received: amount('0.032', 'ETH'),
      fees: [amount('0.1', 'USDC')],
    };

    const { answer, calls } = await turn('buy $100 of ETH', {
      buy_token: () => ({ ...move, status: 'settled', funds_moved: true, receipt }),
    });

    expect(calls).toEqual([['buy_token', { symbol: 'ETH', usd: '100' }]]);
    expect(answer).toMatch(
      /^The trade settled\.\n.*\n- Paid: 100 USDC\n- Received: 0.032 ETH\n- Fees: 0.1 USDC/,
    );
  });

  it.each(['simulated', 'rejected', 'expired', 'failed', 'cancelled'])(
    'says that a %s trade moved nothing, and does not propose it again',
    async (status) => {
      const { answer, calls } = await turn('buy $100 of ETH', {
        buy_token: () => ({ ...move, status, funds_moved: false, reason: 'Because.' }),
      });

      expect(calls).toHaveLength(1);
      expect(answer).toMatch(new RegExp(`${status}.*No funds moved.*Reason: Because`, 's'));
    },
  );

  it.each([
    ['buy some ETH', /proposed nothing.*exact amount/],
    ['write a poem', /cannot do that.*PURSER_MODEL.*OPENAI_API_KEY.*OPENAI_BASE_URL/s],
  ])('calls nothing for %j, and says what it needs', async (text, words) => {
    const { answer, calls } = await turn(text, { buy_token: () => move, activate_skills: () => ({}) });

    expect(calls).toEqual([]);
    expect(answer).toMatch(words);
  });

  it('activates the skills for a brief, and then writes it', async () => {
    const market: Tools = {
      ...priceFrom('simulated'),
      get_price_history: ({ symbol }) => ({
        symbol,
        source: 'simulated',
        change_percent: '-1.234',
        points: [],
      }),
      get_trending: () => ({
        source: 'simulated',
        items: [{ symbol: 'SOL', name: 'Solana', change_24h_percent: 4 }],
      }),
      get_news: () => ({
        items: [{ title: 'Rates held', source: 'Wire', url: null }],
        failed_sources: ['feed'],
      }),
    };
    const tools: Tools = { activate_skills: () => Object.assign(tools, market) };

    const { answer, calls } = await turn('morning brief', tools);

    expect(calls[0]).toEqual([
      'activate_skills',
      { skill_ids: ['analysis.market_overview', 'research.knowledge_base'] },
    ]);
    for (const words of [
      'BTC is 3,120.50',
      'ETH changed by -1.23%',
      '(SOL): +4.00%',
      'Rates held',
      '1 of the news',
    ]) {
      expect(answer).toContain(words);
    }
  });

  it('writes what it can of a brief, and names the tools that it lacks', async () => {
    const { answer } = await turn('news on solana', priceFrom('simulated'));

    expect(answer).toMatch(/SOL is 3,120.50.*could not use get_price_history, get_trending, get_news/s);
  });

  it('activates a skill once, and then says that the tool or the tier is lacking', async () => {
    const { answer, calls } = await turn('sell all my ETH', { activate_skills: () => ({}) });

    expect(calls).toEqual([['activate_skills', { skill_ids: ['market.spot'] }]]);
    expect(answer).toMatch(/sell_token: this agent lacks the tool.*tier/);
  });

  it("rejects with the signal's reason when aborted while it speaks", async () => {
    const controller = new AbortController();

    const reply = new OfflineModel().reply(
      { system: '', messages: [{ role: 'user', text: 'hello', unprompted: false }], tools: [] },
      { signal: controller.signal, onText: () => controller.abort('cancelled') },
    );

    await expect(reply).rejects.toBe('cancelled');
  });
});
