import type {
  Confirmation,
  FundMove,
  FundMovePreview,
  FundMoveReceipt,
  FundMoveStatus,
  MarketDataSource,
} from '@purser/shared-types';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Intent } from '../../connectors/venues/index.js';
import { toTimestamp } from '../../platform/clock/index.js';
import type { HoldingCheck } from './position-checks.js';

/** `account`, `intent` and `preview` are what a person confirms, and are never updated. */
@Entity('fund_moves')
export class FundMoveRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') run_id!: string;
  @Column('text') tool!: string;
  @Column('text') account!: string;
  @Column('text') status!: FundMoveStatus;
  @Column('text', { nullable: true }) reason!: string | null;
  @Column('boolean') test!: boolean;
  /** No person started its run. */
  @Column('boolean') unattended!: boolean;
  /** Its run ended while it was on its way. What was sent is followed up, and no further leg is sent. */
  @Column('boolean') abandoned!: boolean;
  /** What it was quoted on. */
  @Column('text') market_data!: MarketDataSource;
  @Column('simple-json') intent!: Intent;
  @Column('simple-json', { nullable: true }) position_check!: HoldingCheck | null;
  @Column('simple-json') preview!: FundMovePreview;
  @Column('simple-json', { nullable: true }) receipt!: FundMoveReceipt | null;
  @Column('simple-json') confirmations!: Confirmation[];
  @Column('text', { nullable: true }) superseded_by!: string | null;
  @Column('bigint') expires_at!: number;
  @Column('bigint') created_at!: number;
  @Column('bigint') updated_at!: number;
}

/** Written before the leg is sent. Its key is what makes a second submission impossible. */
@Entity('fund_move_legs')
export class FundMoveLegRow {
  @PrimaryColumn('text') move_id!: string;
  @PrimaryColumn('integer') position!: number;
  @Column('text') client_id!: string;
  @Column('text') payload!: string;
  @Column('bigint', { nullable: true }) expires_at!: number | null;
  @Column('simple-json', { nullable: true }) receipt!: FundMoveReceipt | null;
  @Column('bigint') signed_at!: number;
}

export function toFundMove({
  intent,
  position_check,
  market_data,
  unattended,
  abandoned,
  ...row
}: FundMoveRow): FundMove {
  return {
    ...row,
    expires_at: toTimestamp(row.expires_at),
    created_at: toTimestamp(row.created_at),
    updated_at: toTimestamp(row.updated_at),
  };
}
