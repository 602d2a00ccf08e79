import type { AgentSnapshot, Dropped, JsonObject, RiskTier, Usage } from '@purser/shared-types';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The state of one `agent_turn` step. */
@Entity('agent_turns')
export class AgentTurnRow {
  @PrimaryColumn('text') run_id!: string;
  @PrimaryColumn('text') step_id!: string;
  @Column('text') agent_id!: string;
  /** For a chat turn, which sees the turns before it. */
  @Column('text', { nullable: true }) session_id!: string | null;
  @Column('simple-json') agent_def_snapshot!: AgentSnapshot;
  /** The configured model's name when the turn began. Null for the offline one. */
  @Column('text', { nullable: true }) model!: string | null;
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
