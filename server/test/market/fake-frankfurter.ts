import { fakeService } from './fake-service.js';

const DATES = ['2026-05-26', '2026-05-27', '2026-05-28', '2026-05-29'];

export async function fakeFrankfurter() {
  const usdRates: Record<string, number> = { EUR: 1.08, GBP: 1.25, SEK: 0.10412 };
  const service = await fakeService(({ pathname, searchParams: query }) => {
    const pair = /^\/v2\/rate\/(\w+)\/(\w+)$/.exec(pathname);
    if (!pair && pathname !== '/v2/rates') return { status: 404, body: { message: 'not found' } };
    const [base, quote] = pair ? pair.slice(1) : [query.get('base'), query.get('quotes')];
    const rate = usdRates[base ?? ''];
    if (rate === undefined || quote !== 'USD') return { status: 422, body: { message: 'invalid currency' } };

    const rows = DATES.map((date) => ({ date, base, quote, rate }));
    if (pair) return { body: rows.at(-1) };
    const [from, to] = [query.get('from') ?? '', query.get('to') ?? ''];
    if (![from, to].every((date) => /^\d{4}-\d\d-\d\d$/.test(date))) {
      return { status: 422, body: { message: 'invalid date' } };
    }
    return { body: rows.filter(({ date }) => date >= from && date <= to) };
  });
  return { ...service, usdRates };
}
