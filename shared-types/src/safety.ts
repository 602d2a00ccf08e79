import type { Actor, DecimalString, Timestamp } from './common.js';

export const CAPPED_KINDS = ['agent', 'workflow'] as const;

/** Null is no cap. A day is the last 24 hours. Paper and live accounts are counted apart. */
export interface Caps {
  max_move_usd: DecimalString | null;
  max_daily_usd: DecimalString | null;
}

export interface DefinitionCaps extends Caps {
  kind: (typeof CAPPED_KINDS)[number];
  id: string;
}

/** A limit with `live_` before it holds for live accounts only, beside the one that holds for all. */
export interface SafetyPolicy extends Caps {
  live_max_move_usd: DecimalString | null;
  live_max_daily_usd: DecimalString | null;
  definition_caps: DefinitionCaps[];
  max_slippage_bps: number | null;
  max_leverage: number | null;
  live_max_leverage: number | null;
  /** Above this value the next two apply. Null: one confirmation always does. */
  approvals_above_usd: DecimalString | null;
  approvals_required: number;
  approvals_exclude_starter: boolean;
}

export const DEFAULT_POLICY: SafetyPolicy = {
  max_move_usd: null,
  max_daily_usd: null,
  live_max_move_usd: '250',
  live_max_daily_usd: '500',
  definition_caps: [],
  max_slippage_bps: 150,
  max_leverage: null,
  live_max_leverage: 3,
  approvals_above_usd: null,
  approvals_required: 2,
  approvals_exclude_starter: false,
};

/** What counts against the daily caps now: moves settled in the last 24 hours, and those confirmed and not yet ended. */
export interface Spent {
  paper_usd: DecimalString;
  live_usd: DecimalString;
}

export interface Spending extends Spent {
  /** One for each agent and workflow that has spent anything. */
  definitions: (Spent & Pick<DefinitionCaps, 'kind' | 'id'>)[];
}

/** The `chain` of the paper account's destinations. */
export const PAPER_CHAIN = 'paper';

export interface AddressInput {
  label: string;
  chain: string;
  address: string;
}

export interface AddressBookEntry extends AddressInput {
  id: string;
  created_by: Actor;
  created_at: Timestamp;
}
