import { bootModules } from '../../../test/boot-modules.js';
import { bootLiveMarket } from '../../../test/market/boot-live-market.js';
import { fakeCoin } from '../../../test/market/fake-coingecko.js';
import { runReadTool } from '../../../test/market/run-read-tool.js';
import { ToolRegistry } from '../../catalog/tools/index.js';
import { MarketDataToolsModule } from './index.js';

interface History {
  change_percent: string | null;
  points: { time: string; price: string }[];
}

const bootLive = () => bootLiveMarket({ imports: [MarketDataToolsModule] });

describe('the market_data tools', () => {
  it('are all read-only', async () => {
    const { app } = await bootModules([MarketDataToolsModule]);
    const tools = app.get(ToolRegistry).list();
    expect(
      tools.filter(({ set, tier }) => set === 'market_data' && tier === 1).map(({ name }) => name),
    ).toEqual(['get_price', 'get_price_history', 'get_indicators', 'get_trending', 'search_tokens']);
  });

  it('price a share in the currency of its exchange', async () => {
    const { app } = await bootLive();
    expect(await runReadTool(app, 'get_price', { symbol: 'vod.l' })).toEqual({
      symbol: 'VOD.L',
      price: '0.725',
      currency: 'GBP',
      source: 'yahoo',
      as_of: '2026-05-29T20:00:00.000Z',
    });
  });

  it('thin a long history, and keep both of its ends', async () => {
    const { app } = await bootLive();
    const { points } = await runReadTool<History>(app, 'get_price_history', { symbol: 'BTC' });
    expect(points).toHaveLength(60);
    expect([points[0], points.at(-1)]).toEqual([
      { time: '2026-05-02T12:00:00.000Z', price: '91234.56' },
      { time: '2026-06-01T12:00:00.000Z', price: '91234.56' },
    ]);
  });

  it('give the change over a history, and none over a single point', async () => {
    const { app, yahoo } = await bootLive();
    yahoo.shares[0]!.closes = [200, 190, 231.4];
    expect(await runReadTool(app, 'get_price_history', { symbol: 'AAPL', days: 7 })).toMatchObject({
      change_percent: '15.7',
      points: [{ price: '200' }, { price: '190' }, { price: '231.4' }],
    });
    expect(await runReadTool(app, 'get_price_history', { symbol: 'PLTR' })).toMatchObject({
      change_percent: null,
      points: [{ price: '140' }],
    });
  });

  it.each([0, 366, 1.5])('refuse a history of %d days', async (days) => {
    const { app } = await bootModules([MarketDataToolsModule]);
    await expect(runReadTool(app, 'get_price_history', { symbol: 'BTC', days })).rejects.toThrow('days');
  });

  it('compute every indicator from a simulated year', async () => {
    const { app } = await bootModules([MarketDataToolsModule]);
    const result = await runReadTool<object>(app, 'get_indicators', { symbol: 'PEPE' });
    expect(result).toMatchObject({ daily_closes: 366, macd: expect.stringMatching(/^-?0\.\d+$/) });
    expect(Object.values(result)).not.toContain(null);
    expect(result).not.toHaveProperty('note');
  });

  it("count a coin's midnight price as the close of the day before", async () => {
    const { app } = await bootLive();
    expect(await runReadTool(app, 'get_indicators', { symbol: 'ETH' })).toMatchObject({ daily_closes: 366 });
  });

  it('say which indicators a young listing has too little history for', async () => {
    const { app, yahoo } = await bootLive();
    yahoo.shares[1]!.closes = Array.from({ length: 40 }, (_, day) => 101 + day);
    expect(await runReadTool(app, 'get_indicators', { symbol: 'PLTR' })).toMatchObject({
      price: '140',
      sma_20: '130.5',
      rsi_14: '100',
      sma_50: null,
      sma_200: null,
      note: 'There is too little history for sma_50, sma_200.',
    });
  });

  it('list a trending coin without a price rather than at zero', async () => {
    const { app, coingecko } = await bootLive();
    coingecko.coins.splice(1, 2, fakeCoin('newcoin', 'new', 'New Coin', null, null));
    expect(await runReadTool(app, 'get_trending', {})).toStrictEqual({
      source: 'coingecko',
      as_of: '2026-06-01T12:00:00.000Z',
      items: [
        {
          asset_id: 'crypto:bitcoin',
          symbol: 'BTC',
          name: 'Bitcoin',
          price: '91234.56',
          change_24h_percent: '-4.26',
        },
        { asset_id: 'crypto:newcoin', symbol: 'NEW', name: 'New Coin' },
      ],
    });
  });

  it('find ids, exact matches first', async () => {
    const { app } = await bootModules([MarketDataToolsModule]);
    const { items } = await runReadTool<{ items: object[] }>(app, 'search_tokens', { query: 'coin' });
    expect(items.slice(0, 2)).toEqual([
      { asset_id: 'share:COIN', symbol: 'COIN', name: 'Coinbase', asset_class: 'share' },
      { asset_id: 'crypto:bitcoin', symbol: 'BTC', name: 'Bitcoin', asset_class: 'crypto' },
    ]);
  });
});
