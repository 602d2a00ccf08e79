import { readRequest } from './read-request.js';

const read = (text: string) => readRequest({ role: 'user', text, unprompted: false });

describe('readRequest', () => {
  it.each([
    ["What's the price of ETH?", ['ETH']],
    ['What’s ETH trading at?', ['ETH']],
    ['how much is bitcoin', ['BTC']],
    ['how much is bitcoin cash worth?', ['BCH']],
    ['price of BTC and ETH', ['BTC', 'ETH']],
    ['prices for btc, link & $pepe please', ['BTC', 'LINK', 'PEPE']],
    ["Ethereum's current price in USD", ['ETH']],
    ['Quickly report the latest AAPL price', ['AAPL']],
    ['WHAT IS THE PRICE OF SOL', ['SOL']],
    ['price of crypto:uniswap', ['crypto:uniswap']],
    ['eth?', ['ETH']],
    ['{"symbol":"ETH"}', ['ETH']],
    ['{"symbols":["btc","solana"]}', ['BTC', 'SOL']],
    ['{"message":"price of ETH"}', ['ETH']],
  ])('reads %s as a request for prices', (text, symbols) => {
    expect(read(text)).toEqual({ kind: 'price', symbols });
  });

  it.each([
    ['buy $100 of ETH', 'buy_token', { symbol: 'ETH', usd: '100' }],
    ['buy 0.5 eth', 'buy_token', { symbol: 'ETH', quantity: '0.5' }],
    ['buy .5eth', 'buy_token', { symbol: 'ETH', quantity: '0.5' }],
    ['Buy 1,000 dollars worth of SOL', 'buy_token', { symbol: 'SOL', usd: '1000' }],
    ['Hey, can you buy me $1.5k of bitcoin, please?', 'buy_token', { symbol: 'BTC', usd: '1500' }],
    ['buy ETH for 250 USD', 'buy_token', { symbol: 'ETH', usd: '250' }],
    ["I'd like to buy 10 shares of AAPL.", 'buy_token', { symbol: 'AAPL', quantity: '10' }],
    ['buy 100 USDC', 'buy_token', { symbol: 'USDC', quantity: '100' }],
    ['{"side":"buy","symbol":"ETH","usd":100}', 'buy_token', { symbol: 'ETH', usd: '100' }],
    ['sell all my ETH', 'sell_token', { symbol: 'ETH', quantity: 'all' }],
    [
      'sell 0.123456789012345678 ETH for USDC',
      'sell_token',
      { symbol: 'ETH', quantity: '0.123456789012345678' },
    ],
    ['swap 100 USDC for ETH', 'swap_tokens', { from: 'USDC', to: 'ETH', quantity: '100' }],
    ['convert 2 sol into btc', 'swap_tokens', { from: 'SOL', to: 'BTC', quantity: '2' }],
    ['buy 100 USDC of ETH', 'swap_tokens', { from: 'USDC', to: 'ETH', quantity: '100' }],
  ])('reads %s as an order', (text, tool, args) => {
    expect(read(text)).toEqual({ kind: 'trade', tool, args });
  });

  it.each([
    "don't buy",
    "Don't buy $100 of ETH",
    'never sell all my ETH',
    'buy some ETH',
    'buy $100',
    'buy 100 dollars',
    'buy 0 ETH',
    'buy -1 ETH',
    'buy 0,500 ETH',
    'buy 1,5 ETH',
    'buy 1 000 ETH',
    'buy 1-2 ETH',
    'buy €100 of ETH',
    'buy 1 ETH if the news is good',
    'if it dips, buy 1 ETH',
    'buy 1 ETH at $2000',
    'buy 1 ETH for $2000',
    'buy 1 ETH tomorrow',
    'buy $50 of ETH every day',
    'buy 1 ETH and 2 SOL',
    'Should I buy 1 ETH?',
    'sell half my ETH',
    'sell 50% of my ETH',
    'sell $100 of ETH',
    'sell 1 ETH for 3k',
    'sell everything',
    '{"action":"buy","symbol":"ETH"}',
    '{"action":"buy","symbol":"ETH","usd":100,"below":2000}',
    '{"text":"buy 1 ETH","only_if":"it dips"}',
  ])('finds no order in %s', (text) => {
    expect(read(text)).toEqual({ kind: 'unclear_trade' });
  });

  it.each([
    ['show my portfolio', 'portfolio'],
    ['How much ETH do I have?', 'portfolio'],
    ['summarise my holdings', 'portfolio'],
    ['any news?', 'brief'],
    ['Send me a market summary', 'brief'],
    ['Summarize the news, and say whether to buy 1 ETH', 'brief'],
    ['{}', 'brief'],
    ["what's the price?", 'unclear_price'],
    ['write a poem', 'unsupported'],
    ['alert me when the price of ETH drops', 'unsupported'],
    ['withdraw my balance', 'unsupported'],
    ['', 'unsupported'],
  ])('reads %j as %s', (text, kind) => {
    expect(read(text).kind).toBe(kind);
  });

  it('takes a message that nobody typed as a brief, whatever it says', () => {
    expect(readRequest({ role: 'user', text: 'buy 1 ETH', unprompted: true }).kind).toBe('brief');
  });
});
