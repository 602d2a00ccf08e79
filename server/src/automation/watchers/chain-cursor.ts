import type { JsonObject } from '@purser/shared-types';
import type { BlockHeader } from '../../connectors/chain/index.js';
import { MINUTE_MS, toTimestamp } from '../../platform/clock/index.js';
import { rpcVariableOf } from '../../platform/config/index.js';
import { PurserError } from '../../platform/errors/index.js';

/** A block at which a poll stopped. */
export interface Checkpoint {
  number: number;
  hash: string;
  /** The keys of the matches between the checkpoint before and this one. */
  reported: string[];
}

export interface ChainCursor {
  /** Newest first. */
  checkpoints: [Checkpoint, ...Checkpoint[]];
  /** The keys of matches whose blocks a reorg took away, and whose transactions may be mined again. */
  orphaned: string[];
  /** The highest block seen, and when it first was. */
  head: { number: number; seenAt: number };
}

/** Something in a block that satisfies a watcher. */
export interface Finding {
  blockNumber: number;
  transactionHash: string;
  transactionIndex: number;
  /** Null for the transaction itself. */
  logIndex: number | null;
  fields: JsonObject;
}

export interface KeyedFinding extends Finding {
  key: string;
}

const MAX_MATCHES = 100;
const MAX_CHECKPOINTS = 128;
const MAX_KEYS = 2000;
const STALLED_MS = 10 * MINUTE_MS;
/** 80 bits of a transaction's hash, which keeps the cursor small. */
const KEY_DIGITS = 20;

export function startAt({ number, hash }: BlockHeader, now: number): ChainCursor {
  return { checkpoints: [{ number, hash, reported: [] }], orphaned: [], head: { number, seenAt: now } };
}

/** Throws once the head has long failed to rise: a node that has lost its peers still answers. */
export function noteHead(chain: string, cursor: ChainCursor, head: BlockHeader, now: number): ChainCursor {
  const { number, seenAt } = cursor.head;
  if (head.number > number) return { ...cursor, head: { number: head.number, seenAt: now } };
  if (now - seenAt <= STALLED_MS) return cursor;
  const message =
    `The node of ${chain} has had no block after ${number} since ${toTimestamp(seenAt)}. ` +
    `Check that the node at ${rpcVariableOf(chain)} is in sync.`;
  throw new PurserError('upstream', 'stale_chain', message);
}

/**
 * In the order of the chain. A key is the transaction and the finding's place among that transaction's findings:
 * when it is mined again, its block, its log indexes and even its amounts may differ.
 */
export function withKeys(findings: Finding[]): KeyedFinding[] {
  const counts = new Map<string, number>();
  return findings
    .toSorted(
      (a, b) =>
        a.blockNumber - b.blockNumber ||
        a.transactionIndex - b.transactionIndex ||
        (a.logIndex ?? -1) - (b.logIndex ?? -1),
    )
    .map((finding) => {
      const place = counts.get(finding.transactionHash) ?? 0;
      counts.set(finding.transactionHash, place + 1);
      return { ...finding, key: `${finding.transactionHash.slice(-KEY_DIGITS)}:${place}` };
    });
}

/** The block at which a poll has enough matches, if there is one. A block is never split. */
export function fullAt(findings: KeyedFinding[]): number | undefined {
  return findings[MAX_MATCHES - 1]?.blockNumber;
}

export function advance(
  cursor: ChainCursor,
  { number, hash }: BlockHeader,
  findings: KeyedFinding[],
): { cursor: ChainCursor; fresh: KeyedFinding[] } {
  const orphaned = new Set(cursor.orphaned);
  const newest = { number, hash, reported: findings.map(({ key }) => key) };
  // The oldest checkpoint is only a place to rewind to, so each is kept while the keys after it fit.
  const older: Checkpoint[] = [];
  let keys = newest.reported.length;
  for (const checkpoint of cursor.checkpoints.slice(0, MAX_CHECKPOINTS - 1)) {
    older.push(checkpoint);
    keys += checkpoint.reported.length;
    if (keys > MAX_KEYS) break;
  }
  return {
    cursor: { ...cursor, checkpoints: [newest, ...older] },
    fresh: findings.filter(({ key }) => !orphaned.has(key)),
  };
}

/** Goes back to the checkpoint that has this block's number, and takes the block's hash for it. */
export function rewind(cursor: ChainCursor, { number, hash }: BlockHeader): ChainCursor {
  const { checkpoints } = cursor;
  const reported = checkpoints.find((checkpoint) => checkpoint.number === number)?.reported ?? [];
  const undone = checkpoints.flatMap((checkpoint) =>
    checkpoint.number >= number ? checkpoint.reported : [],
  );
  return {
    ...cursor,
    checkpoints: [
      { number, hash, reported },
      ...checkpoints.filter((checkpoint) => checkpoint.number < number),
    ],
    orphaned: [...new Set([...undone, ...cursor.orphaned])].slice(0, Math.max(MAX_KEYS, undone.length)),
  };
}
