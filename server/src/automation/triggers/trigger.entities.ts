import type {
  JsonObject,
  ManualTrigger,
  RiskTier,
  TriggerOutcome,
  TriggerState,
  WorkflowTrigger,
} from '@purser/shared-types';
import { Column, Entity, PrimaryColumn } from 'typeorm';

export type Automatic = Exclude<WorkflowTrigger, ManualTrigger>;

@Entity('triggers')
export class TriggerRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') owner_kind!: 'agent' | 'workflow';
  @Column('text') owner_id!: string;
  @Column('text') owner_name!: string;
  /** A trigger keeps its row, and so its cursor and history, for as long as its own definition is the same. */
  @Column('text') fingerprint!: string;
  @Column('simple-json') definition!: Automatic;
  @Column('text') state!: TriggerState;
  @Column('text', { nullable: true }) reason!: string | null;
  /** Raised whenever the state changes. A poll that began under an older epoch is thrown away. */
  @Column('integer') epoch!: number;
  @Column('bigint', { nullable: true }) next_fire_at!: number | null;
  @Column('bigint', { nullable: true }) last_fired_at!: number | null;
  @Column('text', { nullable: true }) last_run_id!: string | null;
  /** Failed runs in a row. */
  @Column('integer') failures!: number;
  /** Ticks in a row that found the agent archived. */
  @Column('integer') skips!: number;
  @Column('simple-json', { nullable: true }) watch_cursor!: unknown;
  @Column('bigint', { nullable: true }) failing_since!: number | null;
  @Column('bigint', { nullable: true }) stale_since!: number | null;
}

@Entity('trigger_records')
export class RecordRow {
  @PrimaryColumn('text') trigger_id!: string;
  @PrimaryColumn('integer') seq!: number;
  @Column('bigint') at!: number;
  @Column('text') outcome!: TriggerOutcome;
  @Column('text', { nullable: true }) reason!: string | null;
  @Column('text', { nullable: true }) run_id!: string | null;
  @Column('integer') count!: number;
}

/** An event or a match that waits for its turn. */
@Entity('trigger_queue')
export class QueuedRow {
  @PrimaryColumn('text') trigger_id!: string;
  @PrimaryColumn('integer') seq!: number;
  @Column('simple-json') payload!: JsonObject;
  @Column('integer') event_depth!: number;
  /** Of the run whose tool published the event. */
  @Column('integer', { nullable: true }) ceiling!: RiskTier | null;
}
