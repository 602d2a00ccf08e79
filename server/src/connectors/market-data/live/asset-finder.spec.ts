import { bootLiveMarket } from '../../../../test/market/boot-live-market.js';
import { fakeCoin } from '../../../../test/market/fake-coingecko.js';

describe('resolving a live symbol', () => {
  it.each([
    ['Bitcoin', 'crypto:bitcoin', 8],
    ['usdc', 'crypto:usd-coin', 6],
    ['aapl', 'share:AAPL', 6],
  ])('settles the major %s without a request', async (text, id, decimals) => {
    const { market, coingecko, yahoo } = await bootLiveMarket();
    expect(await market.resolve(text)).toMatchObject({ id, decimals });
    expect([...coingecko.requests, ...yahoo.requests]).toEqual([]);
  });

  it.each([
    ['uni', 'crypto:uniswap'],
    ['Uniswap', 'crypto:uniswap'],
    ['pltr', 'share:PLTR'],
    ['SHARE:pltr', 'share:PLTR'],
    ['sek', 'fx:SEK'],
    ['lone', 'crypto:lone-coin'],
  ])('finds %s as %s, past obscure coins of that symbol', async (text, id) => {
    const { market, coingecko } = await bootLiveMarket();
    coingecko.coins.unshift(
      fakeCoin('unicorn', 'UNI', 'Unicorn', 4100),
      fakeCoin('pltr-meme', 'PLTR', 'Not Palantir', 5200),
      fakeCoin('sekret', 'SEK', 'Sekret', null),
      fakeCoin('lone-coin', 'LONE', 'Lone Coin', null),
    );
    expect((await market.resolve(text)).id).toBe(id);
  });

  it('lists two coins of like rank, and takes the id of either', async () => {
    const { market, coingecko, priceOf } = await bootLiveMarket();
    coingecko.coins.push(fakeCoin('universe-token', 'UNI', 'Universe', 120, 0.02));
    await expect(market.resolve('UNI')).rejects.toMatchObject({
      code: 'ambiguous_symbol',
      message: expect.stringContaining('crypto:uniswap (Uniswap), crypto:universe-token (Universe)'),
    });
    expect([await priceOf('crypto:uniswap'), await priceOf('crypto:universe-token')]).toEqual([
      '7.5',
      '0.02',
    ]);
    expect(coingecko.requests.filter(({ pathname }) => !pathname.endsWith('/price'))).toHaveLength(1);
  });

  it('does not choose between two obscure coins', async () => {
    const { market, coingecko } = await bootLiveMarket();
    coingecko.coins.push(
      fakeCoin('moon-a', 'MOON', 'Moon A', 3000),
      fakeCoin('moon-b', 'MOON', 'Moon B', null),
    );
    await expect(market.resolve('MOON')).rejects.toMatchObject({ code: 'ambiguous_symbol' });
  });

  it('does not choose between a share and a prominent coin', async () => {
    const { market, coingecko, yahoo } = await bootLiveMarket();
    coingecko.coins.push(fakeCoin('blockstack', 'STX', 'Stacks', 80));
    yahoo.shares.push({ symbol: 'STX', name: 'Seagate', currency: 'USD', price: 100 });
    await expect(market.resolve('stx')).rejects.toThrow('share:STX (Seagate), crypto:blockstack (Stacks)');
  });

  it('does not let an obscure coin pass for the company whose name it took', async () => {
    const { market, coingecko } = await bootLiveMarket();
    coingecko.coins.push(fakeCoin('palantir-meme', 'PAL', 'Palantir', null));
    await expect(market.resolve('palantir')).rejects.toThrow(/share:PLTR.*crypto:palantir-meme/);
  });

  it('finds a coin by an id that resembles neither its name nor its symbol', async () => {
    const { market, coingecko } = await bootLiveMarket();
    coingecko.coins.push(fakeCoin('blockstack', 'STX', 'Stacks', 80));
    expect(await market.resolve('crypto:blockstack')).toMatchObject({ symbol: 'STX', name: 'Stacks' });
  });

  it("does not take Yahoo's quote of a coin for a share", async () => {
    const { market, yahoo } = await bootLiveMarket();
    yahoo.shares.push({ symbol: 'UNI-USD', name: 'UNI', currency: 'USD', price: 1, type: 'CRYPTOCURRENCY' });
    await expect(market.resolve('share:UNI-USD')).rejects.toMatchObject({ code: 'unknown_symbol' });
  });

  it('refuses to guess while a source is down, and offers the ids that it found', async () => {
    const { market, yahoo } = await bootLiveMarket();
    yahoo.queued.push({ status: 500, body: '' });
    await expect(market.resolve('UNI')).rejects.toMatchObject({
      code: 'market_data_failed',
      message: expect.stringMatching(/Yahoo Finance answered with HTTP 500.*crypto:uniswap/),
    });
  });

  it.each(['NOPE', 'crypto:nope', 'share:NOPE', 'fx:NOK', ' ', 'x'.repeat(500)])(
    'does not know symbol %#',
    async (text) => {
      const { market } = await bootLiveMarket();
      await expect(market.resolve(text)).rejects.toMatchObject({ code: 'unknown_symbol' });
    },
  );

  it.each(['a&ids=b#c', '../search', 'share:..', 'crypto:../x?y'])('sends %j only as text', async (text) => {
    const { market, coingecko, yahoo, frankfurter } = await bootLiveMarket();
    await expect(market.resolve(text)).rejects.toMatchObject({ code: 'unknown_symbol' });
    const requests = [...coingecko.requests, ...yahoo.requests, ...frankfurter.requests];
    expect(requests.map((url) => [url.pathname, ...url.searchParams])).toEqual([
      ['/api/v3/search', ['query', text]],
    ]);
  });
});

describe('searching live', () => {
  it('puts the major ahead of a coin that borrowed its symbol', async () => {
    const { market, coingecko } = await bootLiveMarket();
    coingecko.coins.push(fakeCoin('apple-meme', 'AAPL', 'Apple\nMeme', null));
    const { candidates } = await market.search('aapl');
    expect(candidates.map(({ asset }) => [asset.id, asset.name])).toEqual([
      ['share:AAPL', 'Apple Inc.'],
      ['crypto:apple-meme', 'Apple Meme'],
    ]);
  });

  it('reports a source that is down, and fails if that leaves nothing', async () => {
    const { market, yahoo } = await bootLiveMarket();
    yahoo.queued.push({ status: 429, body: 'Too Many Requests' });
    expect(await market.search('uni')).toMatchObject({
      candidates: [{ asset: { id: 'crypto:uniswap' }, marketCapRank: 30 }],
      failedSources: [{ source: 'yahoo' }],
    });
    await expect(market.search('vodafone')).rejects.toMatchObject({ code: 'market_data_rate_limited' });
  });
});
