import { createHash } from 'node:crypto';
import type { JsonObject, PolymarketWatcher } from '@purser/shared-types';
import type { Activity, ActivitySince } from '../../connectors/polymarket/index.js';
import { SECOND_MS, toTimestamp } from '../../platform/clock/index.js';
import type { Poll } from '../triggers/index.js';

/** Times are epoch seconds, as Polymarket's are. */
export interface TraderCursor {
  armedAt: number;
  /** Where the next request starts. It follows the trader's rows and not the clock, so a lagging source loses none. */
  start: number;
  /** The time of each row from `start` on that has been dealt with, by key, whether or not it matched. */
  seen: Record<string, number>;
}

/** Rows can appear out of order, so each request reaches this far behind the newest. */
const OVERLAP_SECONDS = 600;
/** Shortens the overlap for a trader so busy that it would fill every page. */
const MAX_OVERLAP_ROWS = 1000;
const MAX_MATCHES = 100;

/** Never 0, which a service may read as "not given". */
export function startBefore(newest: number | undefined): number {
  return Math.max(1, (newest ?? 0) - OVERLAP_SECONDS);
}

/** Takes every row as seen. */
export function startWatching(start: number, rows: Activity[], now: number): TraderCursor {
  const seen = withKeys(rows).map(({ key, row }): [string, number] => [key, row.epochSeconds]);
  return moveOn({ armedAt: Math.floor(now / SECOND_MS), start, seen: {} }, new Map(seen));
}

export function judgeActivity(
  definition: PolymarketWatcher,
  cursor: TraderCursor,
  { rows, more }: ActivitySince,
): Poll<TraderCursor> {
  const seen = new Map(Object.entries(cursor.seen));
  const unseen = withKeys(rows).filter(({ key }) => !seen.has(key));
  const matches: JsonObject[] = [];
  for (const { key, row } of unseen) {
    if (matches.length === MAX_MATCHES) {
      return { cursor: moveOn(cursor, seen, row.epochSeconds), matches, behind: true };
    }
    seen.set(key, row.epochSeconds);
    if (row.epochSeconds >= cursor.armedAt && satisfies(definition, row)) matches.push(toMatch(row));
  }
  return { cursor: moveOn(cursor, seen), matches, behind: more && unseen.length > 0 };
}

/** `start` never goes back, nor past `firstUnread`. */
function moveOn(cursor: TraderCursor, seen: Map<string, number>, firstUnread = Infinity): TraderCursor {
  const times = [...seen.values()].sort((a, b) => b - a);
  const wanted = Math.max(startBefore(times[0]), times[MAX_OVERLAP_ROWS - 1] ?? 0);
  const start = Math.max(cursor.start, Math.min(wanted, firstUnread));
  return { ...cursor, start, seen: Object.fromEntries([...seen].filter(([, time]) => time >= start)) };
}

/** Identical rows are told apart by their place among each other. */
function withKeys(rows: Activity[]): { key: string; row: Activity }[] {
  const counts = new Map<string, number>();
  return rows.map((row) => {
    const { transactionHash, epochSeconds, type, conditionId, tokenId, side, shares, price } = row;
    const content = JSON.stringify([
      transactionHash,
      epochSeconds,
      type,
      conditionId,
      tokenId,
      side,
      shares,
      price,
    ]);
    const place = counts.get(content) ?? 0;
    counts.set(content, place + 1);
    return { key: `${createHash('sha256').update(content).digest('base64url').slice(0, 16)}:${place}`, row };
  });
}

function satisfies({ side, min_usd }: PolymarketWatcher, row: Activity): boolean {
  if (side !== undefined && (row.type !== 'trade' || row.side !== side)) return false;
  return min_usd === undefined || row.usd.gte(min_usd);
}

function toMatch(row: Activity): JsonObject {
  return {
    trader: row.trader,
    type: row.type,
    side: row.side,
    shares: row.shares.toFixed(),
    price: row.price.toFixed(),
    usd: row.usd.toFixed(),
    title: row.title,
    outcome: row.outcome,
    slug: row.slug,
    event_slug: row.eventSlug,
    condition_id: row.conditionId,
    token_id: row.tokenId,
    transaction_hash: row.transactionHash,
    time: toTimestamp(row.epochSeconds * SECOND_MS),
  };
}
