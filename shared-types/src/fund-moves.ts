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
  /** On a chain: the most that all legs together may pay for gas, on top of `max_paid`. */
  max_network_fee?: AssetAmount;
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
  /** For a trade: how much worse than the market's price the bounds allow it to fill. */
  slippage_bps?: number;
  /** What the address book calls the destination. */
  destination_label?: string;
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

/** Something that was signed for a move. It is on record before it is sent. */
export interface Submission {
  /** Which of the preview's legs, from 0. */
  leg: number;
  /** What the venue knows it by: a transaction's hash, or an order's client id. */
  reference: string;
  /** On a chain. */
  nonce: number | null;
  /** An empty transaction with the same nonce, sent to take a stuck one's place. */
  cancellation: boolean;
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
  /** Whether its account holds real money. */
  live: boolean;
  preview: FundMovePreview;
  receipt: FundMoveReceipt | null;
  confirmations: Confirmation[];
  /** It stays `pending` until this many different people have confirmed. */
  confirmations_required: number;
  /** The person who started its run, if the policy does not let them confirm it. */
  barred_person: string | null;
  submissions: Submission[];
  superseded_by: string | null;
  expires_at: Timestamp;
  created_at: Timestamp;
  updated_at: Timestamp;
}

export function isAwaitingPerson({ status }: Pick<FundMove, 'status'>): boolean {
  return status === 'pending' || status === 'needs_review';
}

/** Whether a person can try to call back the transaction that was last sent for it. */
export function isCancellable({ status, submissions }: Pick<FundMove, 'status' | 'submissions'>): boolean {
  return (
    ['submitted', 'unknown', 'needs_review'].includes(status) && typeof submissions.at(-1)?.nonce === 'number'
  );
}

export const REVIEW_OUTCOMES = ['settled', 'failed'] as const;

/** What a person found at the venue about a move in `needs_review`. */
export interface ReviewInput {
  outcome: (typeof REVIEW_OUTCOMES)[number];
  note: string;
}
