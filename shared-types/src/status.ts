import type { Actor, Timestamp } from './common.js';
import type { FundMoveKind } from './fund-moves.js';

export const MODES = ['demo', 'paper', 'live'] as const;
export const MARKET_DATA_SOURCES = ['live', 'simulated'] as const;
export type MarketDataSource = (typeof MARKET_DATA_SOURCES)[number];

export interface AccountSummary {
  id: string;
  /** Whether it holds real money. */
  live: boolean;
  /** What it can do. Empty for an address that is only watched. */
  kinds: readonly FundMoveKind[];
  /** Where its transfers arrive, as the address book names it. */
  chain: string;
}

export interface Status {
  version: string;
  /** `demo`: offline model, simulated market, paper account. `paper`: no real money. `live`: real money. */
  mode: (typeof MODES)[number];
  /** `offline`, or the configured model's name. */
  model: string;
  market_data: MarketDataSource;
  accounts: AccountSummary[];
  frozen: boolean;
  skip_fund_confirm: boolean;
  /** The mode in plain words. */
  notice: string;
}

export interface FreezeInput {
  reason?: string;
}

export interface FreezeState {
  frozen: boolean;
  reason: string | null;
  changed_by: Actor | null;
  changed_at: Timestamp | null;
}
