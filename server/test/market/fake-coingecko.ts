import type { IncomingHttpHeaders } from 'node:http';
import { type Clock, DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/platform/clock/index.js';
import { type FakeReply, fakeService } from './fake-service.js';

export const DEMO_KEY = 'CG-demo-key-0123456789';
export const PRO_KEY = 'CG-pro-key-0123456789';

export interface FakeCoin {
  id: string;
  symbol: string;
  name: string;
  market_cap_rank: number | null;
  usd: number | null;
}

export function fakeCoin(
  id: string,
  symbol: string,
  name: string,
  rank: number | null,
  usd: number | null = 1,
) {
  return { id, symbol, name, market_cap_rank: rank, usd };
}

/** The free host is at `url`, and the pro host at `proUrl`. */
export async function fakeCoinGecko(clock: Clock) {
  const coins: FakeCoin[] = [
    fakeCoin('bitcoin', 'BTC', 'Bitcoin', 1, 91234.56),
    fakeCoin('ethereum', 'ETH', 'Ethereum', 2, 3120.5),
    fakeCoin('uniswap', 'UNI', 'Uniswap', 30, 7.5),
  ];
  const service = await fakeService(({ pathname, searchParams }, headers) => {
    const [, pro, path = ''] = /^(\/pro-api)?\/api\/v3(.*)$/.exec(pathname) ?? [];
    return refuseKey(pro !== undefined, headers) ?? route(path, searchParams, coins, clock.now());
  });
  return { ...service, coins, url: `${service.url}/api/v3`, proUrl: `${service.url}/pro-api/api/v3` };
}

function refusal(status: number, error_code: number): FakeReply {
  return { status, body: { status: { error_code, error_message: 'Refused.' } } };
}

function refuseKey(isPro: boolean, headers: IncomingHttpHeaders) {
  const [demo, pro] = [headers['x-cg-demo-api-key'], headers['x-cg-pro-api-key']];
  if (isPro && (demo ?? pro) === DEMO_KEY) return refusal(400, 10011);
  if (!isPro && (pro !== undefined || demo === PRO_KEY)) return refusal(400, 10010);
  const isValid = isPro ? pro === PRO_KEY : demo === undefined || demo === DEMO_KEY;
  return isValid ? undefined : refusal(401, 10002);
}

function route(path: string, query: URLSearchParams, coins: FakeCoin[], now: number): FakeReply {
  const asked = coins.filter(({ id }) => query.get('ids')?.split(',').includes(id));
  const listing = ({ usd, ...coin }: FakeCoin) => coin;
  if (path === '/simple/price') {
    if (query.get('vs_currencies') !== 'usd')
      return { status: 422, body: { error: 'Missing vs_currencies' } };
    const time = query.get('include_last_updated_at') === 'true' && { last_updated_at: now / 1000 - 20 };
    return { body: Object.fromEntries(asked.map(({ id, usd }) => [id, { usd, ...time }])) };
  }
  if (path === '/search') {
    const wanted = query.get('query')?.toLowerCase() ?? '';
    const found = coins.filter(({ symbol, name }) => `${symbol} ${name}`.toLowerCase().includes(wanted));
    return { body: { coins: found.map(listing), exchanges: [], icos: [], categories: [], nfts: [] } };
  }
  if (path === '/search/trending') {
    const data = ({ usd }: FakeCoin) => ({
      price: usd,
      price_change_percentage_24h: { usd: usd && -4.256 },
      market_cap: '$1,234',
    });
    return { body: { coins: coins.map((coin) => ({ item: { ...listing(coin), data: data(coin) } })) } };
  }
  if (query.get('vs_currency') !== 'usd') return { status: 422, body: { error: 'Missing vs_currency' } };
  if (path === '/coins/markets') {
    return { body: asked.map((coin) => ({ ...listing(coin), symbol: coin.symbol.toLowerCase() })) };
  }
  const coin = coins.find(({ id }) => path === `/coins/${id}/market_chart`);
  return coin ? chart(coin, query, now) : { status: 404, body: { error: 'coin not found' } };
}

function chart({ usd }: FakeCoin, query: URLSearchParams, now: number): FakeReply {
  const days = Number(query.get('days'));
  if (!Number.isInteger(days) || days < 1) return { status: 422, body: { error: 'Invalid days' } };
  if (days > 365) return refusal(401, 10012);
  const stepMs = days > 90 || query.get('interval') === 'daily' ? DAY_MS : days > 1 ? HOUR_MS : 5 * MINUTE_MS;
  const times = [now];
  for (let time = now - (now % stepMs || stepMs); time >= now - days * DAY_MS; time -= stepMs)
    times.unshift(time);
  return { body: { prices: times.map((time) => [time, usd]), market_caps: [], total_volumes: [] } };
}
