import fc from 'fast-check';
import { bootModules } from '../../../../test/boot-modules.js';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../platform/clock/index.js';
import { Decimal } from '../../../platform/money/index.js';
import { MarketData, MarketDataModule, News, percentChange, USDC } from '../index.js';
import { LISTED } from './listings.js';
import { priceAt } from './price-curve.js';
import { SimulatedMarket } from './simulated-market.js';

async function boot(variables = {}) {
  const booted = await bootModules([MarketDataModule], variables);
  const market = booted.app.get(MarketData);
  const priceOf = async (symbol: string) =>
    (await market.usdPrice(await market.resolve(symbol))).price.toFixed();
  return { ...booted, market, priceOf, simulated: booted.app.get(SimulatedMarket) };
}

describe('the simulated market', () => {
  it.each([
    ['eth', 'crypto:ethereum'],
    [' $BTC ', 'crypto:bitcoin'],
    ['Bitcoin', 'crypto:bitcoin'],
    ['SOL/USD', 'crypto:solana'],
    ['CRYPTO:uniswap', 'crypto:uniswap'],
    ['aapl', 'share:AAPL'],
    ['euro', 'fx:EUR'],
  ])('resolves %j to %s', async (text, id) => {
    const { market } = await boot();
    expect((await market.resolve(text)).id).toBe(id);
  });

  it.each(['NOPE', '', 'constructor', 'share:ETH'])('does not know %j', async (text) => {
    const { market } = await boot();
    await expect(market.resolve(text)).rejects.toMatchObject({ code: 'unknown_symbol' });
  });

  it('gives every server the same price at the same time, and another price later', async () => {
    const [one, other] = [await boot(), await boot()];
    expect(await one.priceOf('ETH')).toBe(await other.priceOf('ETH'));
    other.clock.advance(HOUR_MS);
    expect(await one.priceOf('ETH')).not.toBe(await other.priceOf('ETH'));
  });

  it('holds USDC at exactly one dollar', async () => {
    const { market, clock } = await boot();
    const { price, ...rest } = await market.usdPrice(USDC);
    expect(price.toFixed()).toBe('1');
    expect(rest).toEqual({ currency: 'USD', source: 'simulated', asOf: clock.now() });
  });

  it('prices every listed asset, and moves none by 0.5% within a quarter of an hour', () => {
    const times = fc.integer({ min: Date.parse('2020-01-01'), max: Date.parse('2060-01-01') });
    const delays = fc.integer({ min: 0, max: 15 * MINUTE_MS });
    fc.assert(
      fc.property(times, delays, (time, delayMs) =>
        LISTED.every((asset) =>
          percentChange(priceAt(asset, time)!, priceAt(asset, time + delayMs)!)
            .abs()
            .lt(0.5),
        ),
      ),
      { seed: 1 },
    );
  });

  it('remembers in its history what it quoted at the time', async () => {
    const { market, clock, priceOf } = await boot();
    const then = await priceOf('BTC');
    clock.advance(7 * DAY_MS);
    const { points } = await market.history(await market.resolve('BTC'), 7);
    expect(points[0]?.price.toFixed()).toBe(then);
    expect(points.at(-1)?.price.toFixed()).toBe(await priceOf('BTC'));
  });

  it('keeps a pin through time and a restart, until it is removed', async () => {
    const first = await boot();
    const natural = await first.priceOf('ETH');
    await first.simulated.pin('eth', new Decimal(1000));
    await first.simulated.pin('ethereum', new Decimal('2950.25'));
    first.clock.advance(DAY_MS);
    expect(await first.priceOf('ETH')).toBe('2950.25');
    await first.close();

    const second = await boot({ PURSER_DATA_DIR: first.settings.dataDir });
    expect(await second.priceOf('ETH')).toBe('2950.25');
    await second.simulated.unpin('ETH');
    expect(await second.priceOf('ETH')).toBe(natural);
  });

  it('knows an unlisted symbol only while it is pinned', async () => {
    const { market, simulated, priceOf } = await boot();
    const foo = await simulated.pin('foo', new Decimal('0.00000001'));
    await simulated.pin('share:ibm', new Decimal(250));
    expect(await market.resolve('FOO')).toMatchObject({ id: 'crypto:foo', symbol: 'FOO' });
    expect([await priceOf('FOO'), await priceOf('IBM')]).toEqual(['0.00000001', '250']);
    expect((await market.history(foo, 30)).points).toHaveLength(1);

    await simulated.unpin('FOO');
    await expect(market.resolve('FOO')).rejects.toMatchObject({ code: 'unknown_symbol' });
    await expect(market.usdPrice(foo)).rejects.toMatchObject({ code: 'no_price' });
  });

  it('reports a pinned crash first among trending coins and headlines, labelled as simulated', async () => {
    const { app, market, simulated, clock } = await boot();
    const yesterday = priceAt(await market.resolve('SOL'), clock.now() - DAY_MS)!;
    await simulated.pin('SOL', yesterday.div(2));

    expect((await market.trending()).items[0]?.asset.symbol).toBe('SOL');
    const { items } = await app.get(News).headlines({ limit: 50 });
    expect(items[0]?.title).toBe('[Simulated] Solana falls 50% over 24 hours');
    expect(items.filter(({ title }) => !title.startsWith('[Simulated]'))).toEqual([]);
  });
});
