import type {
  Actor,
  AgentSnapshot,
  JsonObject,
  RiskTier,
  RunError,
  RunInput,
  RunStatus,
  RunStep,
  StepStatus,
  TriggerSource,
  WorkflowDefinition,
} from '@purser/shared-types';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** An agent's run is an unsaved workflow with one step. */
export interface WorkflowSnapshot extends Omit<WorkflowDefinition, 'id' | 'description' | 'triggers'> {
  /** A chat turn's agent, which is saved nowhere else. */
  chat_agent?: AgentSnapshot;
}

export const OPEN_STATUSES: readonly RunStatus[] = ['queued', 'running', 'waiting'];

@Entity('runs')
export class RunRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') status!: RunStatus;
  @Column('text', { nullable: true }) agent_id!: string | null;
  @Column('text', { nullable: true }) workflow_id!: string | null;
  @Column('integer', { nullable: true }) workflow_version!: number | null;
  /** The chat that it is a turn of, or that started it. */
  @Column('text', { nullable: true }) session_id!: string | null;
  @Column('text', { nullable: true }) parent_run_id!: string | null;
  @Column('simple-json') workflow_snapshot!: WorkflowSnapshot;
  @Column('text') trigger_source!: TriggerSource;
  @Column('text', { nullable: true }) trigger_id!: string | null;
  @Column('simple-json', { nullable: true }) trigger_payload!: JsonObject | null;
  /** How many events in a row led to this run. */
  @Column('integer') event_depth!: number;
  @Column('boolean') test!: boolean;
  @Column('simple-json') started_by!: Actor;
  @Column('simple-json', { nullable: true }) input!: RunInput | null;
  @Column('simple-json', { nullable: true }) error!: RunError | null;
  @Column('integer') requested_risk_tier!: RiskTier;
  @Column('integer') effective_risk_tier!: RiskTier;
  /** Unique, so that neither a repeated request nor a trigger's one occurrence starts two runs. */
  @Column('text', { nullable: true }) idempotency_key!: string | null;
  /** Raised by each worker that takes the run. A write under an older epoch is refused. */
  @Column('integer') lease_epoch!: number;
  @Column('bigint') created_at!: number;
  @Column('bigint', { nullable: true }) finished_at!: number | null;
}

@Entity('run_steps')
export class StepRow {
  @PrimaryColumn('text') run_id!: string;
  @PrimaryColumn('text') step_id!: string;
  @Column('integer') position!: number;
  @Column('text') kind!: RunStep['kind'];
  @Column('text') status!: StepStatus;
  @Column('simple-json', { nullable: true }) input!: unknown;
  @Column('simple-json', { nullable: true }) output!: unknown;
  @Column('simple-json', { nullable: true }) error!: RunError | null;
  @Column('bigint') started_at!: number;
  @Column('bigint', { nullable: true }) finished_at!: number | null;
}
