import { editWorkflow } from './edit-workflow.js';
import { readAutomation, readChannelChoice } from './read-automation.js';
import { readErrand } from './read-errand.js';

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
    ['Buy $50 of ETH every Monday at 9am, on the Base account', { args: { usd: '50', account: 'base' } }],
    ['buy $10 of ETH monthly', at('0 9 1 * *')],
    ['Let me know if the ETH price drops to 2,500, please', { direction: 'below', threshold: '2500' }],
    ['I want to be notified when bitcoin exceeds $120k', { direction: 'above', threshold: '120000' }],
    ['Send me a Telegram message when SOL < 100', { direction: 'below', channels: ['telegram'] }],
    ['Send me an email if ETH is higher than 4000', { direction: 'above', channels: ['email'] }],
    ['Set a price alert for when ETH goes under 3k', { threshold: '3000' }],
    ['Summarize the crypto market every night at 12', at('0 0 * * *')],
    ['Brief me every night at 5am', at('0 5 * * *')],
    ['send me the news everyday at 7 p.m.', at('0 19 * * *')],
    ['market brief every weekend 10:30', at('30 10 * * 0,6')],
    ['Invest $50 in ETH a week', { args: { usd: '50' }, ...at('0 9 * * 1') }],
    ['Set up a weekly buy of $50 of ETH', at('0 9 * * 1')],
    ['Buy $50 of ETH on Mondays and Thursdays', at('0 9 * * 1,4')],
    ['Buy 10 AMZN every week', { args: { symbol: 'AMZN', quantity: '10' } }],
    ['Buy $50 of ETH every 24 hours', at('0 9 * * *')],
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
    'Send me a report on inflation every day',
    'Alert me when ETH hits 3000',
    'Buy $50 of ETH on Monday',
    'Buy $50 of ETH in a week',
    'Buy $50 of ETH twice a week',
    'Buy $50 of ETH every day for a month',
    'Buy $50 of ETH every 0 hours',
  ])('%j is not guessed at', (text) => {
    expect(readAutomation(text)).toBeUndefined();
  });
});

describe('a follow-up', () => {
  const weeklyBuy = {
    triggers: [{ kind: 'cron', expr: '30 7 * * 1', timezone: 'UTC' }],
    steps: [{ id: 'buy', kind: 'tool_call', tool: 'buy_token', input: { symbol: 'ETH', usd: '50' } }],
  };

  it.each([
    ['make it every Friday', { expr: '30 7 * * 5' }],
    ['make it every evening', { expr: '0 18 * * *' }],
    ['change the time to 6pm', { expr: '0 18 * * 1' }],
    ['make it $75', { input: { usd: '75' } }],
  ])('%j changes only that', (text, set) => {
    expect(editWorkflow(text, weeklyBuy, 'UTC')).toMatchObject({ edits: [{ set }] });
  });

  it.each(['change the time to 8', 'set the price to 2500'])('%j is not taken for an amount', (text) => {
    expect(editWorkflow(text, weeklyBuy, 'UTC')).toHaveProperty('question');
  });

  it.each([
    ['Yes, please.', ['in_app']],
    ['use Slack instead', ['slack']],
    ['ok, never mind', []],
    ['not on Slack', []],
  ])('%j chooses the channels %j', (text, channels) => {
    expect(readChannelChoice(text)).toEqual(channels);
  });
});

describe('in chat', () => {
  const noon = { now: '2026-06-01T12:00:00.000Z', timezone: 'UTC' };

  it.each([
    'remind me in 2 days at 9am to pay',
    'remind me in 1 hour and 30 minutes to pay',
    'remind me tonight at 8 to pay',
    'remind me on May 5 at 9am to pay',
    'remind me today at 9am to pay',
  ])('%j is not set for another time', (text) => {
    expect(readErrand(text, noon)).toEqual({ kind: 'unclear_reminder' });
  });

  it.each([
    'Remind me when ETH drops below 3000',
    'Tell me when the price of ETH hits 3000',
    'Send me the news every other day',
  ])('%j goes to the workflow writer', (text) => {
    expect(readErrand(text, noon)).toMatchObject({ tool: 'draft_workflow' });
  });
});
