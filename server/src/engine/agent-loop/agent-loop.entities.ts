import type {
  AgentSnapshot,
  Dropped,
  JsonObject,
  RiskTier,
  ToolCallStatus,
  Usage,
} from '@purser/shared-types';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The state of one `agent_turn` step. */
@Entity('agent_turns')
export class AgentTurnRow {
  @PrimaryColumn('text') run_id!: string;
  @PrimaryColumn('text') step_id!: string;
  @Column('text') agent_id!: string;
  @Column('simple-json') agent_def_snapshot!: AgentSnapshot;
  @Column('integer') effective_risk_tier!: RiskTier;
  @Column('simple-json') active_skills!: string[];
  @Column('simple-json') dropped_skills!: Dropped[];
  @Column('simple-json') dropped_tools!: Dropped[];
  @Column('simple-json') usage!: Usage;
  /** Time spent on the model and on tools, which is what `timeout_seconds` limits. */
  @Column('bigint') active_ms!: number;
}

/** Turn 0 is the request. Each later turn is one reply of the model. */
@Entity('run_messages')
export class MessageRow {
  @PrimaryColumn('text') run_id!: string;
  @PrimaryColumn('text') step_id!: string;
  @PrimaryColumn('integer') turn!: number;
  /** `trigger` is a request that nobody typed. */
  @Column('text') role!: 'user' | 'trigger' | 'assistant';
  @Column('text') text!: string;
  @Column('simple-json', { nullable: true }) provider_state!: JsonObject | null;
  @Column('bigint') created_at!: number;
}

@Entity('tool_calls')
export class ToolCallRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') run_id!: string;
  @Column('text') step_id!: string;
  @Column('integer') turn!: number;
  @Column('text') provider_call_id!: string;
  @Column('text') tool!: string;
  @Column('text') arguments!: string;
  @Column('text') status!: ToolCallStatus;
  /** JSON, as the model reads it. */
  @Column('text', { nullable: true }) result!: string | null;
  @Column('text', { nullable: true }) fund_move_id!: string | null;
  @Column('bigint') created_at!: number;
  @Column('bigint', { nullable: true }) finished_at!: number | null;
}

export type TurnKey = Pick<AgentTurnRow, 'run_id' | 'step_id'>;

export function keyOf({ run_id, step_id }: TurnKey): TurnKey {
  return { run_id, step_id };
}
