import { Test } from '@nestjs/testing';
import { testSettings } from '../../../../test/boot-modules.js';
import { afterTest } from '../../../../test/cleanup.js';
import { serveOnLoopback } from '../../../../test/loopback.js';
import { AuthModule, TokenStore } from '../../../platform/auth/index.js';
import { ClockModule } from '../../../platform/clock/index.js';
import { ConfigModule } from '../../../platform/config/index.js';
import { Database, DatabaseModule } from '../../../platform/database/index.js';
import { HttpModule } from '../../../platform/http/index.js';
import { LoggingModule } from '../../../platform/logging/index.js';
import { RunContextModule } from '../../../platform/run-context/index.js';
import { MarketData, MarketDataModule } from '../index.js';

const ADMIN_TOKEN = 'an-admin-token-that-is-long-enough';

async function serve(source = 'simulated') {
  const outside = await serveOnLoopback((_, response) => response.writeHead(500).end());
  const settings = testSettings({
    GATEWAY_AUTH_TOKEN: ADMIN_TOKEN,
    PURSER_MARKET_DATA: source,
    COINGECKO_API_URL: outside,
    YAHOO_FINANCE_API_URL: outside,
    FRANKFURTER_API_URL: outside,
    PURSER_NEWS_FEEDS: outside,
  });
  const platform = [ClockModule, RunContextModule, LoggingModule, DatabaseModule, HttpModule, AuthModule];
  const module = await Test.createTestingModule({
    imports: [ConfigModule.with(settings), ...platform, MarketDataModule],
  }).compile();
  const app = module.createNestApplication({ bodyParser: false, forceCloseConnections: true });
  afterTest(() => app.close());
  await app.listen(0, '127.0.0.1');

  const send = async (method: string, symbol: string, body?: object, token = ADMIN_TOKEN) => {
    const response = await fetch(`${await app.getUrl()}/v1/market/simulated/${encodeURIComponent(symbol)}`, {
      method,
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    return { status: response.status, body: response.status === 204 ? undefined : await response.json() };
  };
  return { app, send };
}

describe('pinning a price over HTTP', () => {
  it('replies with the pinned price, and unpins it', async () => {
    const { app, send } = await serve();
    expect(await send('PUT', 'eth', { price: 1e-7 })).toEqual({
      status: 200,
      body: {
        symbol: 'ETH',
        price: '0.0000001',
        currency: 'USD',
        source: 'simulated',
        as_of: expect.any(String),
      },
    });
    expect((await send('DELETE', 'ETH')).status).toBe(204);
    const market = app.get(MarketData);
    expect((await market.usdPrice(await market.resolve('ETH'))).price.gt(1000)).toBe(true);
  });

  it.each([
    ['ETH', { price: '0' }, 'price'],
    ['ETH', { price: -5 }, 'price'],
    ['ETH', { price: '3,000' }, 'price'],
    ['ETH', {}, 'price'],
    ['not a symbol', { price: '1' }, 'symbol'],
  ])('refuses %s at %j', async (symbol, body, path) => {
    const { send } = await serve();
    expect(await send('PUT', symbol, body)).toMatchObject({ status: 400, body: { errors: [{ path }] } });
  });

  it('cannot unpin an unknown symbol', async () => {
    const { send } = await serve();
    expect(await send('DELETE', 'NOPE')).toMatchObject({ status: 404, body: { code: 'unknown_symbol' } });
  });

  it.each(['PUT', 'DELETE'])('refuses %s on live data', async (method) => {
    const { send } = await serve('live');
    expect(await send(method, 'ETH', { price: '1' })).toMatchObject({
      status: 409,
      body: { code: 'market_is_live' },
    });
  });

  it.each(['PUT', 'DELETE'])('keeps %s for admins', async (method) => {
    const { app, send } = await serve();
    const { token } = await app
      .get(Database)
      .write((tx) => app.get(TokenStore).create(tx, { name: 'ann', role: 'approver' }));
    expect((await send(method, 'ETH', { price: '1' }, token)).status).toBe(403);
  });
});
