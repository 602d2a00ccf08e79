import { readAutomation } from './read-automation.js';

const at = (expr: string, utc = false) => ({ schedule: { expr, utc } });

describe('a plain sentence', () => {
  it.each([
    [
      'Alert me when ETH drops below $3,000.',
      { kind: 'alert', symbol: 'ETH', direction: 'below', threshold: '3000' },
    ],
    [
      'if bitcoin goes above 100k, notify me by email',
      { symbol: 'BTC', direction: 'above', threshold: '100000', channels: ['email'] },
    ],
    [
      'Create a workflow that tells me on Slack and Telegram if the price of SOL is under 99.5',
      { threshold: '99.5', channels: ['slack', 'telegram'] },
    ],
    ['Email me when AAPL is over 300', { symbol: 'AAPL', channels: ['email'] }],
    ['Send me a market brief every weekday at 8am', { kind: 'brief', symbols: [], ...at('0 8 * * 1-5') }],
    [
      'Every morning at 7:30, send me a summary of BTC and ETH',
      { symbols: ['BTC', 'ETH'], ...at('30 7 * * *') },
    ],
    ['daily market brief at 18:00 UTC', at('0 18 * * *', true)],
    ['Give me a news digest every evening at 6', at('0 18 * * *')],
    [
      'Buy $50 of ETH every Monday at 9am',
      { kind: 'buy', args: { symbol: 'ETH', usd: '50' }, ...at('0 9 * * 1') },
    ],
    ['DCA $25 into bitcoin weekly', { args: { symbol: 'BTC', usd: '25' }, ...at('0 9 * * 1') }],
    ['every Tuesday and Friday at 12am buy 0.1 SOL', at('0 0 * * 2,5')],
    ['buy $10 of ETH every 6 hours', at('0 */6 * * *')],
    ['buy $10 of ETH monthly', at('0 9 1 * *')],
  ])('%j is read', (text, expected) => {
    expect(readAutomation(text)).toMatchObject(expected);
  });

  it.each([
    'Buy $50 of ETH every Monday if it is under 3000',
    'Buy $50 of ETH every other Monday',
    'Buy $50 of ETH every day at 25:00',
    'Buy $50 of ETH every 7 hours',
    'Buy $50 of ETH every day at 9am Tokyo time',
    'Buy $50 of ETH every day at $3000',
    'Buy some ETH every week',
    'Sell 1 ETH every Monday',
    'Alert me when ETH drops below 3000 and buy some',
    'Alert me when ETH drops 5%',
    'Send me a market brief',
  ])('%j is not guessed at', (text) => {
    expect(readAutomation(text)).toBeUndefined();
  });
});
