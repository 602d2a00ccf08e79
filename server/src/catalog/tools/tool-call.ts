import type { FundMove } from '@purser/shared-types';
import type { Transaction } from '../../platform/database/index.js';
import type { HoldingCheck } from '../../safety/fund-confirm/index.js';

export interface ToolRequest {
  id: string;
  tool: string;
  /** JSON text, as the caller wrote it. */
  arguments: string;
  /** True if the caller found the call marked as started, with no result. */
  interrupted: boolean;
  /** From a workflow's step. A fund move is skipped unless it fits, both now and just before it is sent. */
  positionCheck?: HoldingCheck;
}

export interface ToolResult {
  status: 'ok' | 'error' | 'denied';
  result: unknown;
}

export type ToolOutcome = ToolResult | { status: 'waiting'; fundMoveId: string };

/** The caller's own record of a call. The gateway writes it in one transaction with the audit entry. */
export interface CallJournal {
  /** A write that fails if the caller no longer holds the run. */
  commit<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result>;
  /** Marks a tier-2 call as started, just before its effect. */
  started(tx: Transaction): Promise<void>;
  finished(tx: Transaction, outcome: ToolOutcome): Promise<void>;
}

export const MAX_RESULT_BYTES = 32_000;

export function failure(status: 'error' | 'denied', code: string, message: string): ToolResult {
  return { status, result: { error: { code, message } } };
}

/** What a fund tool gives, once its move has reached an end. All of it comes from the ledger. */
export function fundMoveResult({ id, status, preview, reason, receipt }: FundMove): ToolResult {
  const funds_moved = status === 'settled';
  return {
    status: funds_moved || status === 'simulated' ? 'ok' : 'error',
    result: { fund_move_id: id, status, funds_moved, summary: preview.summary, reason, receipt },
  };
}

export function capResult(result: unknown): unknown {
  const json = Buffer.from(JSON.stringify(result));
  if (json.length <= MAX_RESULT_BYTES) return result;
  // Half, since the text is escaped once more when it is stored.
  const beginning = json.toString('utf8', 0, MAX_RESULT_BYTES / 2 - 100);
  return { truncated: true, original_bytes: json.length, beginning };
}
