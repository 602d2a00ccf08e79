import type { JsonObject } from '@purser/shared-types';
import type { BlockHeader, BlockRange, ChainReader } from '../../connectors/chain/index.js';
import { SECOND_MS, toTimestamp } from '../../platform/clock/index.js';
import type { Poll } from '../triggers/index.js';
import {
  advance,
  type ChainCursor,
  type Finding,
  fullAt,
  noteHead,
  rewind,
  startAt,
  withKeys,
} from './chain-cursor.js';

export interface Scan {
  reader: ChainReader;
  /** The most blocks that one poll reads. */
  maxBlocks: number;
  find: (range: BlockRange) => Promise<Finding[]>;
}

/** The same for every chain watcher, so that they ask together. */
export const CHAIN_INTERVAL_MS = 10 * SECOND_MS;
const MAX_LOG_REQUESTS = 10;

/**
 * One poll of a chain. The last block of the range is fetched before anything else in it. A reorg before that moment
 * shows in the checkpoint that this poll compares, and one after it in the checkpoint that this poll leaves.
 */
export async function scanChain(
  scan: Scan,
  stored: ChainCursor | null,
  now: number,
): Promise<Poll<ChainCursor>> {
  const { reader } = scan;
  const head = await reader.head();
  if (!stored) return { cursor: startAt(head, now), matches: [] };

  const cursor = noteHead(reader.node.chain, stored, head, now);
  const [checkpoint] = cursor.checkpoints;
  const confirmed = head.number - reader.confirmations + 1;
  if (confirmed < checkpoint.number) return { cursor, matches: [] };

  const blocks = Math.min(scan.maxBlocks, reader.logRange * MAX_LOG_REQUESTS);
  const last = await reader.header(Math.min(confirmed, checkpoint.number + blocks), head);
  const current = await reader.header(checkpoint.number, last);
  if (current.hash !== checkpoint.hash) return findFork(reader, cursor, current, last);
  if (last.number === checkpoint.number) return { cursor, matches: [] };

  const findings = withKeys(await scan.find({ first: checkpoint.number + 1, last }));
  const end = await reader.header(fullAt(findings) ?? last.number, last);
  // An earlier end was fetched after the findings, so it vouches for them only if the range still stands.
  if ((await reader.header(last.number, end)).hash !== last.hash) return { cursor, matches: [] };

  const taken = findings.filter(({ blockNumber }) => blockNumber <= end.number);
  const { cursor: next, fresh } = advance(cursor, end, taken);
  const matches: JsonObject[] = [];
  for (const finding of fresh) matches.push(await toMatch(reader, finding, last));
  return { cursor: next, matches, behind: end.number < confirmed };
}

async function findFork(
  reader: ChainReader,
  cursor: ChainCursor,
  replacement: BlockHeader,
  tip: BlockHeader,
): Promise<Poll<ChainCursor>> {
  let block = replacement;
  for (const { number, hash } of cursor.checkpoints.slice(1)) {
    block = await reader.header(number, tip);
    if (block.hash === hash) return { cursor: rewind(cursor, block), matches: [], behind: true };
  }
  const note = `A reorg of ${reader.node.chain} went back further than this watcher does. Blocks up to ${block.number} are not read again.`;
  return { cursor: rewind(cursor, block), matches: [], skipped: [note], behind: true };
}

async function toMatch(reader: ChainReader, finding: Finding, tip: BlockHeader): Promise<JsonObject> {
  const { time } = await reader.header(finding.blockNumber, tip);
  return {
    chain: reader.node.chain,
    ...finding.fields,
    transaction_hash: finding.transactionHash,
    block_number: finding.blockNumber,
    log_index: finding.logIndex,
    time: toTimestamp(time),
  };
}
