import { type FakeReply, fakeService } from './fake-service.js';

const INTERVALS = '1m 2m 5m 15m 30m 60m 90m 1h 1d 5d 1wk 1mo 3mo'.split(' ');
const DAY_SECONDS = 86_400;

/** The Friday before the fake clock's Monday. */
export const LAST_TRADE = Date.parse('2026-05-29T20:00:00Z');

export interface FakeShare {
  symbol: string;
  name: string;
  currency: string;
  price: number | null;
  type?: string;
  /** One a day, up to the last trade. */
  closes?: (number | null)[];
}

export async function fakeYahoo() {
  const shares: FakeShare[] = [
    { symbol: 'AAPL', name: 'Apple Inc.', currency: 'USD', price: 231.4 },
    { symbol: 'PLTR', name: 'Palantir Technologies Inc.', currency: 'USD', price: 140 },
    { symbol: 'VOD.L', name: 'Vodafone Group Plc', currency: 'GBp', price: 72.5 },
  ];
  const service = await fakeService(({ pathname, searchParams }, headers) => {
    if (!headers['user-agent']?.startsWith('Mozilla/')) return { status: 429, body: 'Too Many Requests' };
    if (pathname === '/v1/finance/search') return search(shares, searchParams.get('q') ?? '');
    const share = shares.find(({ symbol }) => decodeURIComponent(pathname) === `/v8/finance/chart/${symbol}`);
    return share ? chart(share, searchParams) : refusal(404, 'Not Found');
  });
  return { ...service, shares };
}

function refusal(status: number, code: string): FakeReply {
  return { status, body: { chart: { result: null, error: { code, description: code } } } };
}

function search(shares: FakeShare[], query: string): FakeReply {
  const quotes = shares
    .filter(({ symbol, name }) => `${symbol} ${name}`.toLowerCase().includes(query.toLowerCase()))
    .map(({ symbol, name, type = 'EQUITY' }) => ({ symbol, longname: name, quoteType: type }));
  return { body: { quotes, news: [] } };
}

function chart(share: FakeShare, query: URLSearchParams): FakeReply {
  const { symbol, name, currency, price, type = 'EQUITY', closes = [price] } = share;
  const [from, to] = ['period1', 'period2'].map((key) => query.get(key) ?? '');
  const inSeconds = /^\d{1,10}$/.test(from!) && /^\d{1,10}$/.test(to!);
  if (!inSeconds || !INTERVALS.includes(query.get('interval') ?? '')) return refusal(400, 'Bad Request');

  const regularMarketTime = LAST_TRADE / 1000;
  const bars = closes
    .map((close, day) => ({ close, time: regularMarketTime - (closes.length - 1 - day) * DAY_SECONDS }))
    .filter(({ time }) => time >= Number(from) && time <= Number(to));
  const result = {
    meta: {
      symbol,
      currency,
      longName: name,
      instrumentType: type,
      regularMarketPrice: price,
      regularMarketTime,
    },
    timestamp: bars.map(({ time }) => time),
    indicators: { quote: [{ close: bars.map(({ close }) => close && Math.fround(close)) }] },
  };
  return { body: { chart: { result: [result], error: null } } };
}
