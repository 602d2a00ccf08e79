import type {
  Actor,
  BuildCard,
  BuildStatus,
  FailedAttempt,
  WorkflowBuild,
  WorkflowChange,
} from '@purser/shared-types';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { toTimestamp } from '../../platform/clock/index.js';

@Entity('workflow_builds')
export class BuildRow {
  @PrimaryColumn('text') id!: string;
  /** The first build of the questions and answers that lead to a new workflow. */
  @Column('text') thread_id!: string;
  @Column('text', { nullable: true }) workflow_id!: string | null;
  @Column('text') status!: BuildStatus;
  @Column('text') message!: string;
  /** What a person typed. From chat, `message` is a model's wording of it, and so is no source for an address. */
  @Column('text') said!: string;
  @Column('text') timezone!: string;
  @Column('simple-json') started_by!: Actor;
  @Column('text', { nullable: true }) session_id!: string | null;
  @Column('text', { nullable: true }) run_id!: string | null;
  @Column('text', { nullable: true }) call_id!: string | null;
  @Column('simple-json') failed_attempts!: FailedAttempt[];
  @Column('simple-json') cards!: BuildCard[];
  @Column('simple-json') changes!: WorkflowChange[];
  @Column('text', { nullable: true }) reply!: string | null;
  @Column('integer', { nullable: true }) from_version!: number | null;
  @Column('integer', { nullable: true }) version!: number | null;
  @Column('text', { nullable: true }) proposal_id!: string | null;
  @Column('bigint') created_at!: number;
  @Column('bigint', { nullable: true }) finished_at!: number | null;
}

export function toBuild({
  thread_id,
  said,
  timezone,
  session_id,
  run_id,
  call_id,
  ...row
}: BuildRow): WorkflowBuild {
  return { ...row, created_at: toTimestamp(row.created_at), finished_at: toTimestamp(row.finished_at) };
}
