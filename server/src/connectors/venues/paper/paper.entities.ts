import type { PositionSide } from '@purser/shared-types';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Asset } from '../../market-data/index.js';
import type { LegOutcome } from '../sending.js';

@Entity('paper_balances')
export class PaperBalanceRow {
  @PrimaryColumn('text') asset_id!: string;
  @Column('simple-json') asset!: Asset;
  @Column('text') base_units!: string;
}

@Entity('paper_positions')
export class PaperPositionRow {
  @PrimaryColumn('text') asset_id!: string;
  @Column('simple-json') asset!: Asset;
  @Column('text') side!: PositionSide;
  @Column('integer') leverage!: number;
  @Column('text') quantity!: string;
  @Column('text') entry_price!: string;
  @Column('text') margin_usd!: string;
}

@Entity('paper_orders')
export class PaperOrderRow {
  @PrimaryColumn('text') client_id!: string;
  @Column('simple-json') outcome!: LegOutcome;
  @Column('bigint') created_at!: number;
}
