import fc from 'fast-check';
import { testSettings } from '../../../../test/boot-modules.js';
import { type Desk, openDesk, UNTOUCHED } from '../../../../test/desk.js';
import { call } from '../../../../test/scripted-model.js';
import { UnreliableVenue } from '../../../../test/unreliable-venue.js';
import { Decimal } from '../../../platform/money/index.js';
import { USDC } from '../../market-data/index.js';
import { Accounts } from '../accounts.js';
import { whyOutOfBounds } from '../bounds.js';
import { fillSwap } from './fill-swap.js';

async function trade(desk: Desk, tool: string, args: object) {
  const { id } = await desk.propose(call(tool, args));
  await desk.decide(id, 'confirm');
  return desk.move(id);
}

const positions = async (desk: Desk) => (await desk.api.get('/v1/portfolio')).body.accounts[0].positions;

describe('paper spot', () => {
  it('charges a fee and slippage each way, and selling "all" leaves no dust', async () => {
    const desk = await openDesk();
    await trade(desk, 'buy_token', { symbol: 'eth', quantity: '1' });
    const { receipt } = await trade(desk, 'sell_token', { symbol: 'ethereum', quantity: 'all' });

    expect(receipt).toMatchObject({
      paid: { quantity: '1' },
      received: { quantity: '1997.001' },
      price: '1999',
      fees: [{ quantity: '0.001' }],
    });
    expect(await desk.holdings()).toEqual({ USDC: '9993.999498' });
  });

  it('swaps one coin for another at the cross rate', async () => {
    const desk = await openDesk();
    await desk.pin('BTC', '100000');
    await trade(desk, 'buy_token', { symbol: 'ETH', quantity: '1' });
    const { preview } = await trade(desk, 'swap_tokens', { from: 'ETH', to: 'BTC', quantity: '1' });

    expect(preview.quote).toMatchObject({ symbol: 'ETH', price: '0.02', currency: 'BTC' });
    expect((await desk.holdings()).BTC).toBe('0.01997001');
  });

  it.each([
    ['buy_token', { symbol: 'ETH', usd: '10000.01' }, 'insufficient_funds'],
    ['buy_token', { symbol: 'ETH', usd: '1.1234567' }, 'excess_precision'],
    ['buy_token', { symbol: 'ETH', usd: '0.000001' }, 'amount_too_small'],
    ['buy_token', { symbol: 'USDC', usd: '1' }, 'same_asset'],
    ['buy_token', { symbol: 'NOSUCH', usd: '1' }, 'unknown_symbol'],
    ['buy_token', { symbol: 'ETH', usd: '1', account: 'savings' }, 'account_not_found'],
    ['sell_token', { symbol: 'ETH', quantity: 'all' }, 'not_held'],
    ['close_perps_position', { symbol: 'ETH' }, 'not_held'],
    ['open_perps_position', { symbol: 'ETH', side: 'long', usd: '100', leverage: 21 }, 'invalid_arguments'],
    ['transfer_token', { symbol: 'USDC', quantity: '1.1234567', to: '0xabc' }, 'excess_precision'],
    ['withdraw', { symbol: 'USDC', quantity: '1', to: '0xabc (your own wallet)' }, 'invalid_arguments'],
  ])('refuses %s %j with %s, before any preview', async (tool, args, code) => {
    const desk = await openDesk();
    expect((await desk.resultOf(call(tool, args))).error.code).toBe(code);
  });

  it('keeps to the bounds itself, if the price jumps after the recheck', async () => {
    const venue = new UnreliableVenue();
    const desk = await openDesk({ customize: venue.customize });
    venue.faults.submit = async (paper, leg) => (await desk.pin('ETH', '3000'), paper.submit(leg));
    expect((await trade(desk, 'buy_token', { symbol: 'ETH', quantity: '1' })).reason).toContain(
      'the most agreed',
    );
    expect(await desk.holdings()).toEqual(UNTOUCHED);
  });

  it('never gives more value than it takes, and a quote is inside its own bounds', () => {
    const coin = { id: 'crypto:x', symbol: 'X', name: 'X', asset_class: 'crypto', decimals: 8 };
    const priced = (price) => ({ price: new Decimal(price), currency: 'USD', source: 'test', asOf: 0 });
    const amount = fc
      .integer({ min: 1_000_000, max: 2_000_000_000 })
      .map((units) => new Decimal(units).div(1e6));
    const fair = (quantity, price, buying, exact) => {
      const [from, to] = buying ? [USDC, coin] : [coin, USDC];
      const [fromPrice, toPrice] = buying ? [priced(1), priced(price)] : [priced(price), priced(1)];
      const intent = { kind: 'swap', from, to, exact, quantity: quantity.toString() };
      const { quote, changes } = fillSwap(intent, fromPrice, toPrice, 50);
      const gain = changes[0].quantity.times(fromPrice.price).plus(changes[1].quantity.times(toPrice.price));
      const exactUnits = changes.every((change) => change.quantity.decimalPlaces() <= change.asset.decimals);
      return gain.lt(0) && exactUnits && whyOutOfBounds(intent, quote, quote.bounds) === undefined;
    };
    fc.assert(fc.property(amount, amount, fc.boolean(), fc.constantFrom('paid', 'received'), fair), {
      seed: 1,
      numRuns: 500,
    });
  });
});

describe('paper transfers', () => {
  it.each(['transfer_token', 'withdraw'])(
    '%s of 100 USDC takes exactly 100000000 base units, to the stated address',
    async (tool) => {
      const desk = await openDesk();
      const { preview } = await trade(desk, tool, { symbol: 'USDC', quantity: 100, to: '0xAbC' });
      expect(preview.bounds).toMatchObject({ destination: '0xAbC', max_paid: { quantity: '100' } });
      expect(await desk.sql('SELECT base_units FROM paper_balances')).toEqual([{ base_units: '9900000000' }]);
    },
  );
});

describe('paper perps', () => {
  const LONG = { symbol: 'ETH', side: 'long', usd: '2000', leverage: 4 };

  it('takes margin and a fee, follows the mark, and pays the profit on closing in parts', async () => {
    const desk = await openDesk();
    await trade(desk, 'open_perps_position', LONG);
    expect(await desk.holdings()).toEqual({ USDC: '9497.749' });
    await desk.pin('ETH', '2200');
    expect(await positions(desk)).toMatchObject([
      { quantity: '1', entry_price: '2001', margin_usd: '500.25', value_usd: '699.25' },
    ]);

    await trade(desk, 'close_perps_position', { symbol: 'ETH', quantity: '0.5' });
    await trade(desk, 'close_perps_position', { symbol: 'ETH' });
    expect(await desk.holdings()).toEqual({ USDC: '10193.7001' });
    expect(await positions(desk)).toEqual([]);
  });

  it('loses no more than the margin', async () => {
    const desk = await openDesk();
    await trade(desk, 'open_perps_position', { ...LONG, side: 'short' });
    await desk.pin('ETH', '9000');
    expect((await trade(desk, 'close_perps_position', { symbol: 'ETH' })).receipt.received.quantity).toBe(
      '0',
    );
  });

  it('adds to a position at the average price, and refuses other terms or too large a close', async () => {
    const desk = await openDesk();
    await trade(desk, 'open_perps_position', LONG);
    await desk.pin('ETH', '1000');
    await trade(desk, 'open_perps_position', { ...LONG, usd: '1000' });

    expect(await positions(desk)).toMatchObject([{ quantity: '2', entry_price: '1500.75' }]);
    expect((await desk.resultOf(call('open_perps_position', { ...LONG, side: 'short' }))).error.code).toBe(
      'position_conflict',
    );
    expect(
      (await desk.resultOf(call('close_perps_position', { symbol: 'ETH', quantity: 3 }))).error.code,
    ).toBe('position_too_small');
  });

  it('asks again when the position that a close was for has been replaced', async () => {
    const desk = await openDesk();
    await trade(desk, 'open_perps_position', LONG);
    const { id } = await desk.propose(call('close_perps_position', { symbol: 'ETH' }));
    desk.model.forget();
    await trade(desk, 'close_perps_position', { symbol: 'ETH' });
    await trade(desk, 'open_perps_position', { ...LONG, leverage: 20 });
    await desk.decide(id, 'confirm');
    expect(await desk.move(id)).toMatchObject({
      status: 'superseded',
      reason: expect.stringContaining('least agreed'),
    });
  });

  it('asks again when the price has passed the limit', async () => {
    const desk = await openDesk();
    const { id } = await desk.propose(call('open_perps_position', { ...LONG, side: 'short' }));
    await desk.pin('ETH', '1980');
    await desk.decide(id, 'confirm');
    expect(await desk.move(id)).toMatchObject({
      status: 'superseded',
      reason: expect.stringContaining('limit of 1989.005'),
    });
  });
});

describe('accounts', () => {
  const paper = { id: 'paper', live: false, kinds: ['swap', 'transfer'] };
  const live = { id: 'exchange', live: true, kinds: ['swap'] };

  it.each([
    [{ PURSER_SKIP_FUND_CONFIRM: '1', PURSER_MARKET_DATA: 'live' }, 'PURSER_SKIP_FUND_CONFIRM'],
    [{ PURSER_MARKET_DATA: 'simulated' }, 'PURSER_MARKET_DATA'],
  ])('refuse %j beside a live one', (variables, name) => {
    expect(() => new Accounts([paper, live], testSettings(variables))).toThrow(name);
  });

  it('must be named once two can do the job', () => {
    const accounts = new Accounts([paper, live], testSettings({ PURSER_MARKET_DATA: 'live' }));
    expect(() => accounts.choose('swap', undefined)).toThrow('paper, exchange');
    expect(() => accounts.choose('transfer', 'exchange')).toThrow('cannot be made');
    expect([accounts.choose('swap', 'exchange'), accounts.choose('transfer', undefined)]).toEqual([
      live,
      paper,
    ]);
  });
});
