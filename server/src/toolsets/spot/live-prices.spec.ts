import { openDesk, UNTOUCHED } from '../../../test/desk.js';
import { FakeClock } from '../../../test/fake-clock.js';
import { fakeCoin, fakeCoinGecko } from '../../../test/market/fake-coingecko.js';
import { fakeFrankfurter } from '../../../test/market/fake-frankfurter.js';
import { fakeYahoo } from '../../../test/market/fake-yahoo.js';
import { call } from '../../../test/scripted-model.js';
import { MINUTE_MS } from '../../platform/clock/index.js';

const buy = (symbol: string) => call('buy_token', { symbol, usd: '100' });
const TOO_MANY = { status: 429, body: '' };

async function openLiveDesk() {
  const clock = new FakeClock();
  const coingecko = await fakeCoinGecko(clock);
  coingecko.coins.push(fakeCoin('universe-token', 'UNI', 'Universe', 120, 0.02));
  const variables = {
    PURSER_MARKET_DATA: 'live',
    COINGECKO_API_URL: coingecko.url,
    YAHOO_FINANCE_API_URL: (await fakeYahoo()).url,
    FRANKFURTER_API_URL: (await fakeFrankfurter()).url,
  };
  const ether = coingecko.coins.find(({ id }) => id === 'ethereum')!;
  return { coingecko, ether, desk: await openDesk({ clock, variables }) };
}

describe('paper trading on live prices', () => {
  it('gives the candidates for a shared symbol, binds one id, and later sells the one that is held', async () => {
    const { desk } = await openLiveDesk();
    expect((await desk.resultOf(buy('UNI'))).error).toEqual({
      code: 'ambiguous_symbol',
      message: expect.stringContaining('crypto:universe-token'),
    });

    await desk.decide((await desk.propose(buy('crypto:universe-token'))).id, 'confirm');
    await desk.idle();
    const { preview } = await desk.propose(call('sell_token', { symbol: 'UNI', quantity: 'all' }));
    expect(preview.pay).toEqual({ asset_id: 'crypto:universe-token', symbol: 'UNI', quantity: '4992.5025' });
  });

  it('asks the source again before sending, though the cache still has the price', async () => {
    const { desk, ether } = await openLiveDesk();
    const { id } = await desk.propose();
    ether.usd = 4000;
    await desk.decide(id, 'confirm');
    expect((await desk.move(id)).status).toBe('superseded');
  });

  it('never fills on simulated prices what was quoted on live ones', async () => {
    const { desk: before } = await openLiveDesk();
    const { id } = await before.propose();
    const desk = await before.restart({ variables: { PURSER_MARKET_DATA: 'simulated' } });

    expect((await desk.decide(id, 'confirm')).body).toMatchObject({
      status: 409,
      code: 'market_data_changed',
    });
    expect((await desk.decide(id, 'requote')).body.preview.quote.source).toBe('simulated');
  });

  it('neither sends nor previews without a price', async () => {
    const { desk, ether } = await openLiveDesk();
    const { id } = await desk.propose();
    ether.usd = null;
    await desk.decide(id, 'confirm');
    expect((await desk.move(id)).status).toBe('failed');

    await desk.pass(2 * MINUTE_MS);
    expect((await desk.resultOf(buy('ETH'))).error.code).toBe('no_price');
    expect(await desk.holdings()).toEqual(UNTOUCHED);
  });

  it('gives a holding with no price no value, and the portfolio no total', async () => {
    const { desk, ether } = await openLiveDesk();
    await desk.decide((await desk.propose()).id, 'confirm');
    await desk.pass(2 * MINUTE_MS);
    ether.usd = null;

    expect((await desk.api.get('/v1/portfolio')).body).toMatchObject({
      accounts: [{ holdings: [{ symbol: 'ETH', value_usd: null }, { value_usd: '9900.00' }] }],
      total_usd: null,
      unpriced: [{ symbol: 'ETH' }],
    });
  });

  it.each([
    [1, 'settled'],
    [9, 'failed'],
  ])(
    'waits a few minutes for a source that limits requests: after %i refusals the move is %s',
    async (refusals, status) => {
      const { desk, coingecko } = await openLiveDesk();
      const { id } = await desk.propose();
      coingecko.queued.push(...Array(refusals).fill(TOO_MANY));
      await desk.decide(id, 'confirm');
      expect((await desk.move(id)).status).toBe('confirmed');

      for (let minute = 0; minute < 4; minute++) await desk.pass(MINUTE_MS);
      expect((await desk.move(id)).status).toBe(status);
    },
  );
});
