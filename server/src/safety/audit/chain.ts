import { createHash } from 'node:crypto';
import type { AuditEntryRow } from './audit-entry.entity.js';

export interface Link {
  seq: number;
  hash: string;
}

export interface Break {
  first_broken: number;
  reason: string;
}

export const GENESIS: Link = { seq: 0, hash: '0'.repeat(64) };

/** Stored hashes depend on this, so it never changes. */
export function hashEntry(row: Omit<AuditEntryRow, 'hash'>): string {
  const { prev_hash, seq, at, action, actor, run_id, subject, details } = row;
  const fields = [prev_hash, seq, at, action, actor, run_id, subject, details];
  return createHash('sha256').update(JSON.stringify(fields)).digest('hex');
}

export function breakBetween(previous: Link, row: AuditEntryRow): Break | undefined {
  if (row.seq !== previous.seq + 1) return missing(previous.seq + 1);
  if (row.hash !== hashEntry(row)) return changed(row.seq);
  // This entry is whole, so the one that it points back to was rewritten, hash and all.
  if (row.prev_hash !== previous.hash) return changed(Math.max(previous.seq, 1));
  return undefined;
}

export function breakAtEnd(last: Link, head: Link): Break | undefined {
  if (last.seq < head.seq) return missing(last.seq + 1);
  if (last.seq > head.seq) {
    return { first_broken: head.seq + 1, reason: `Entry ${head.seq + 1} was not written by Purser.` };
  }
  return last.hash === head.hash ? undefined : changed(last.seq);
}

function missing(seq: number): Break {
  return { first_broken: seq, reason: `Entry ${seq} was removed.` };
}

function changed(seq: number): Break {
  return { first_broken: seq, reason: `Entry ${seq} was changed after it was written.` };
}
