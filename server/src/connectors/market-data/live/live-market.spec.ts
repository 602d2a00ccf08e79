import { bootLiveMarket } from '../../../../test/market/boot-live-market.js';
import { DEMO_KEY, fakeCoin, PRO_KEY } from '../../../../test/market/fake-coingecko.js';
import { LAST_TRADE } from '../../../../test/market/fake-yahoo.js';
import { DAY_MS, SECOND_MS } from '../../../platform/clock/index.js';

describe('coin prices', () => {
  it("carry the source's own time", async () => {
    const { market, clock } = await bootLiveMarket();
    const { price, ...rest } = await market.usdPrice(await market.resolve('btc'));
    expect(price.toFixed()).toBe('91234.56');
    expect(rest).toEqual({ currency: 'USD', source: 'coingecko', asOf: clock.now() - 20 * SECOND_MS });
  });

  it('share one request when asked for together', async () => {
    const { priceOf, coingecko } = await bootLiveMarket();
    const prices = await Promise.all([priceOf('BTC'), priceOf('ETH'), priceOf('BTC', { fresh: true })]);
    expect(prices).toEqual(['91234.56', '3120.5', '91234.56']);
    expect(coingecko.requests.map((url) => url.searchParams.get('ids'))).toEqual(['bitcoin,ethereum']);
  });

  it('are cached for just under a minute, unless a fresh one is asked for', async () => {
    const { priceOf, coingecko, clock } = await bootLiveMarket();
    await priceOf('BTC');
    coingecko.coins[0]!.usd = 2;
    clock.advance(54 * SECOND_MS);
    expect(await priceOf('BTC')).toBe('91234.56');
    clock.advance(2 * SECOND_MS);
    expect(await priceOf('BTC')).toBe('2');
    coingecko.coins[0]!.usd = 1.5e-12;
    expect(await priceOf('BTC', { fresh: true })).toBe('0.0000000000015');
    expect(await priceOf('BTC')).toBe('0.0000000000015');
  });

  it.each([
    ['left out', []],
    ['null', [fakeCoin('solana', 'SOL', 'Solana', 5, null)]],
    ['zero', [fakeCoin('solana', 'SOL', 'Solana', 5, 0)]],
    ['negative', [fakeCoin('solana', 'SOL', 'Solana', 5, -1)]],
  ])('fail when %s, and spare the rest of the batch', async (_, coins) => {
    const { priceOf, coingecko } = await bootLiveMarket();
    coingecko.coins.push(...coins);
    expect(await Promise.allSettled([priceOf('SOL'), priceOf('ETH')])).toMatchObject([
      { reason: { code: 'no_price' } },
      { value: '3120.5' },
    ]);
  });

  it.each([
    { status: 503, body: 'Down.' },
    { body: '<html>Sign in to the network</html>' },
    { body: { status: { error_code: 10005, error_message: 'Upgrade.' } } },
  ])('fail on %j with no stand-in, and recover with the source', async (reply) => {
    const { priceOf, coingecko } = await bootLiveMarket();
    await priceOf('ETH');
    coingecko.queued.push(reply);
    await expect(priceOf('ETH', { fresh: true })).rejects.toMatchObject({ code: 'market_data_failed' });
    expect(await priceOf('ETH')).toBe('3120.5');
  });

  it('back off from a rate limit that arrives inside HTTP 200, while shares go on', async () => {
    const { priceOf, coingecko } = await bootLiveMarket();
    coingecko.queued.push({ body: { status: { error_code: 429, error_message: 'Slow down.' } } });
    await expect(priceOf('ETH')).rejects.toMatchObject({ code: 'market_data_rate_limited' });
    await expect(priceOf('BTC', { fresh: true })).rejects.toMatchObject({ code: 'market_data_rate_limited' });
    expect(coingecko.requests).toHaveLength(1);
    expect(await priceOf('AAPL')).toBe('231.4');
  });
});

describe('a CoinGecko key', () => {
  it.each([
    [DEMO_KEY, false],
    [PRO_KEY, true],
  ])('%s works on its own host', async (key, proHost) => {
    const { priceOf } = await bootLiveMarket({ proHost, variables: { COINGECKO_API_KEY: key } });
    expect(await priceOf('ETH')).toBe('3120.5');
  });

  it.each([
    [DEMO_KEY, true, 'is a demo key: unset COINGECKO_API_URL'],
    [PRO_KEY, false, 'is a pro key: set COINGECKO_API_URL='],
    [undefined, true, 'check COINGECKO_API_KEY'],
  ])('%s on the wrong host says which setting to change', async (key, proHost, advice) => {
    const { priceOf } = await bootLiveMarket({ proHost, variables: { COINGECKO_API_KEY: key } });
    await expect(priceOf('ETH')).rejects.toThrow(advice);
  });
});

describe('shares', () => {
  it('are listed in pounds, not pence, and converted to dollars', async () => {
    const { market } = await bootLiveMarket();
    const vodafone = await market.resolve('vod.l');
    const [listed, usd] = [await market.listedPrice(vodafone), await market.usdPrice(vodafone)];
    expect([listed.price.toFixed(), listed.currency]).toEqual(['0.725', 'GBP']);
    expect(usd.price.toFixed()).toBe('0.90625');
    expect(usd).toMatchObject({ currency: 'USD', source: 'yahoo+frankfurter', asOf: LAST_TRADE });
  });

  it('refresh both the quote and the exchange rate for a fresh price', async () => {
    const { priceOf, yahoo, frankfurter } = await bootLiveMarket();
    await priceOf('VOD.L');
    yahoo.shares[2]!.price = 100;
    frankfurter.usdRates.GBP = 2;
    expect([await priceOf('VOD.L'), await priceOf('VOD.L', { fresh: true })]).toEqual(['0.90625', '2']);
  });

  it('have no dollar price without a quote, or without an exchange rate', async () => {
    const { priceOf, yahoo, frankfurter } = await bootLiveMarket();
    yahoo.shares[0]!.price = null;
    delete frankfurter.usdRates.GBP;
    await expect(priceOf('AAPL')).rejects.toMatchObject({ code: 'no_price' });
    await expect(priceOf('VOD.L')).rejects.toThrow('Frankfurter has no price for fx:GBP');
  });

  it('have a history that skips gaps and ends at the last trade', async () => {
    const { market, yahoo } = await bootLiveMarket();
    yahoo.shares[2]!.closes = [60, 70.1, null, 72.5];
    const { currency, points } = await market.history(await market.resolve('VOD.L'), 2);
    expect(currency).toBe('GBP');
    expect(points.map(({ time, price }) => [time, price.toFixed()])).toEqual([
      [LAST_TRADE - 2 * DAY_MS, '0.701'],
      [LAST_TRADE, '0.725'],
    ]);
  });

  it('have no history when every close is missing', async () => {
    const { market, yahoo } = await bootLiveMarket();
    yahoo.shares[0]!.closes = [null, null];
    await expect(market.history(await market.resolve('AAPL'), 7)).rejects.toMatchObject({ code: 'no_price' });
  });
});

describe('currencies', () => {
  it('are dated by the day that the rate was published', async () => {
    const { market } = await bootLiveMarket();
    const euro = await market.resolve('eur');
    expect(await market.usdPrice(euro)).toMatchObject({
      source: 'frankfurter',
      asOf: Date.parse('2026-05-29'),
    });
    const { points } = await market.history(euro, 1);
    expect(points.map(({ time }) => time)).toEqual([Date.parse('2026-05-28'), Date.parse('2026-05-29')]);
  });

  it('need no request for the dollar itself', async () => {
    const { priceOf, frankfurter } = await bootLiveMarket();
    expect(await priceOf('USD')).toBe('1');
    expect(frankfurter.requests).toEqual([]);
  });
});

describe('an old price', () => {
  it('is still listed with its time, but is no dollar price to trade on', async () => {
    const { market, clock } = await bootLiveMarket();
    const apple = await market.resolve('AAPL');
    clock.advance(LAST_TRADE + 7 * DAY_MS - clock.now());
    expect((await market.usdPrice(apple)).asOf).toBe(LAST_TRADE);
    clock.advance(1);
    await expect(market.usdPrice(apple)).rejects.toMatchObject({
      code: 'no_price',
      message: expect.stringContaining('2026-05-29T20:00:00.000Z'),
    });
    expect((await market.listedPrice(apple)).asOf).toBe(LAST_TRADE);
  });

  it('of a coin is one from over an hour ago', async () => {
    const { priceOf, coingecko, clock } = await bootLiveMarket();
    coingecko.queued.push({ body: { bitcoin: { usd: 5, last_updated_at: clock.now() / SECOND_MS - 3601 } } });
    await expect(priceOf('BTC')).rejects.toThrow('too old to act on');
  });

  it('of a currency converts no share', async () => {
    const { priceOf, clock } = await bootLiveMarket();
    clock.advance(LAST_TRADE + 7 * DAY_MS - clock.now());
    await expect(priceOf('VOD.L')).rejects.toThrow('GBP from frankfurter is from 2026-05-29T00:00:00.000Z');
  });
});
