import type { Actor, DecimalString, Timestamp } from './common.js';

export const FUND_MOVE_STATUSES = [
  'pending',
  'confirmed',
  'submitting',
  'submitted',
  'unknown',
  'needs_review',
  'settled',
  'simulated',
  'failed',
  'rejected',
  'expired',
  'cancelled',
  'superseded',
] as const;
export type FundMoveStatus = (typeof FUND_MOVE_STATUSES)[number];

export const FUND_MOVE_KINDS = ['swap', 'transfer', 'withdrawal', 'perps_open', 'perps_close'] as const;
export type FundMoveKind = (typeof FUND_MOVE_KINDS)[number];

export interface AssetAmount {
  /** Tells apart assets that share a symbol, such as `crypto:uniswap`. */
  asset_id: string;
  symbol: string;
  quantity: DecimalString;
}

export interface Price {
  symbol: string;
  price: DecimalString;
  currency: string;
  source: string;
  as_of: Timestamp;
}

export const POSITION_SIDES = ['long', 'short'] as const;
export type PositionSide = (typeof POSITION_SIDES)[number];

export interface PositionChange extends AssetAmount {
  side: PositionSide;
  leverage: number;
}

/** What a person agrees to. Nothing is sent outside these. */
export interface FundMoveBounds {
  max_paid: AssetAmount | null;
  min_received: AssetAmount | null;
  /** For perps: the worst price at which the order may fill. */
  limit_price: DecimalString | null;
  destination: string | null;
}

export interface FundMovePreview {
  kind: FundMoveKind;
  /** One sentence, written by Purser and never by a model. */
  summary: string;
  account: string;
  /** What leaves the account, fees included. */
  pay: AssetAmount | null;
  /** What enters the account, after fees. */
  receive: AssetAmount | null;
  position: PositionChange | null;
  quote: Price;
  fees: AssetAmount[];
  /** For perps, the notional value. */
  value_usd: DecimalString;
  bounds: FundMoveBounds;
  /** What is sent to the venue, in order. */
  legs: string[];
}

/** What the venue says happened. */
export interface FundMoveReceipt {
  reference: string;
  paid: AssetAmount | null;
  received: AssetAmount | null;
  position: PositionChange | null;
  price: DecimalString | null;
  fees: AssetAmount[];
  settled_at: Timestamp;
}

export interface Confirmation {
  by: Actor;
  at: Timestamp;
}

export interface FundMove {
  id: string;
  run_id: string;
  tool: string;
  account: string;
  status: FundMoveStatus;
  /** Why the move has its status, where that is not obvious. */
  reason: string | null;
  test: boolean;
  preview: FundMovePreview;
  receipt: FundMoveReceipt | null;
  confirmations: Confirmation[];
  superseded_by: string | null;
  expires_at: Timestamp;
  created_at: Timestamp;
  updated_at: Timestamp;
}

export function isAwaitingPerson({ status }: Pick<FundMove, 'status'>): boolean {
  return status === 'pending' || status === 'needs_review';
}

export const REVIEW_OUTCOMES = ['settled', 'failed'] as const;

/** What a person found at the venue about a move in `needs_review`. */
export interface ReviewInput {
  outcome: (typeof REVIEW_OUTCOMES)[number];
  note: string;
}
