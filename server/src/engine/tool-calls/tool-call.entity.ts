import type { ToolCallStatus } from '@purser/shared-types';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('tool_calls')
export class ToolCallRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') run_id!: string;
  @Column('text') step_id!: string;
  /** The model's reply that made it. 0 for a workflow's own call. */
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

export type StepKey = Pick<ToolCallRow, 'run_id' | 'step_id'>;

export function keyOf({ run_id, step_id }: StepKey): StepKey {
  return { run_id, step_id };
}
