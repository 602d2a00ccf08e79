import { type FakeReply, fakeService } from '../market/fake-service.js';

export const TRADER = '0x56687bf447db6ffa42ffe2204a05edaa20f55839';

const TRADE = {
  proxy_wallet: TRADER,
  type: 'TRADE',
  side: 'BUY',
  size: 200,
  usdc_size: 110,
  price: 0.55,
  condition_id: `0x${'c0'.repeat(32)}`,
  token_id: '71321045679252212594626385532706912750332728571942532289631379312455583992563',
  outcome: 'Yes',
  outcome_index: 0,
  title: 'Will it rain in Lisbon on Friday?',
  slug: 'rain-in-lisbon-on-friday',
  event_slug: 'lisbon-weather',
  name: 'rainmaker',
  pseudonym: 'Damp-Oracle',
};

export type FakeActivity = typeof TRADE & { timestamp: number; transaction_hash: string };

/** The Data API, for `POLYMARKET_DATA_API_URL`. Give it the test's clock as `now`, which dates new rows. */
export async function fakePolymarket({ now = Date.now, pageSize = 1000 } = {}) {
  const rows: FakeActivity[] = [];
  const service = await fakeService(({ pathname, searchParams }) => {
    if (['/activity', '/positions', '/trades'].includes(pathname)) return refusal(410, 'v1 is retired');
    return pathname === '/v2/activity' ? activity(rows, searchParams, pageSize) : refusal(404, 'not found');
  });

  /** Adds a row: by default, `TRADER` buys for 110 dollars, now, in a new transaction. */
  function trade(fields: Partial<FakeActivity> = {}) {
    const transaction_hash = `0x${(rows.length + 1).toString(16).padStart(64, '0')}`;
    const row = { ...TRADE, timestamp: Math.floor(now() / 1000), transaction_hash, ...fields };
    rows.push(row);
    return row;
  }
  return { ...service, rows, trade };
}

function refusal(status: number, error: string): FakeReply {
  return { status, body: { error } };
}

/** As the real service does, it ignores parameters that it does not know. */
function activity(rows: FakeActivity[], query: URLSearchParams, pageSize: number): FakeReply {
  const { user = '', start = '0', end = '9999999999', limit = '100', ...rest } = Object.fromEntries(query);
  const { type, side, cursor, sort_direction = 'DESC' } = rest;
  if (!/^0x[\da-f]{40}$/i.test(user)) return refusal(400, 'invalid user');
  if (query.has('offset')) return refusal(400, 'offset is not supported');
  if (![start, end].every((time) => /^\d{1,10}$/.test(time))) return refusal(400, 'times are in seconds');
  if (!/^[1-9]\d*$/.test(limit) || Number(limit) > 1000) return refusal(400, 'invalid limit');
  if (!['ASC', 'DESC'].includes(sort_direction)) return refusal(400, 'invalid sort_direction');

  const filters = Buffer.from([user, start, end, type, side, sort_direction].join()).toString('base64url');
  const [cursorFilters, position] = cursor?.split('.') ?? [filters, '0'];
  if (cursorFilters !== filters) return refusal(400, 'the cursor belongs to other filters');

  const found = rows
    .filter((row) => row.proxy_wallet === user.toLowerCase())
    .filter((row) => row.timestamp >= Number(start) && row.timestamp <= Number(end))
    .filter((row) => (type ?? row.type) === row.type && (side ?? row.side) === row.side)
    .sort((a, b) => a.timestamp - b.timestamp);
  if (sort_direction === 'DESC') found.reverse();

  const offset = Number(position);
  const next = offset + Math.min(Number(limit), pageSize);
  const has_more = next < found.length;
  const pagination = {
    limit: Number(limit),
    offset,
    has_more,
    next_cursor: has_more ? `${filters}.${next}` : null,
  };
  return { body: { data: found.length === 0 ? null : found.slice(offset, next), pagination } };
}
