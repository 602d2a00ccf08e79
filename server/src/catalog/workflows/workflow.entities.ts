import type {
  Actor,
  NotificationLevel,
  Workflow,
  WorkflowDefinition,
  WorkflowStatus,
  WorkflowStep,
  WorkflowTrigger,
} from '@purser/shared-types';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { toTimestamp } from '../../platform/clock/index.js';

@Entity('workflow_definitions')
export class WorkflowRow implements WorkflowDefinition {
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('simple-json') steps!: WorkflowStep[];
  @Column('simple-json') triggers!: WorkflowTrigger[];
  @Column('text') notifications!: NotificationLevel;
  @Column('boolean') allow_autonomous_fund_moves!: boolean;
  @Column('integer') version!: number;
  @Column('text') status!: WorkflowStatus;
  @Column('bigint', { nullable: true }) archived_at!: number | null;
  @Column('bigint') created_at!: number;
  @Column('bigint') updated_at!: number;
}

@Entity('workflow_versions')
export class WorkflowVersionRow {
  @PrimaryColumn('text') workflow_id!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('simple-json') definition!: WorkflowDefinition;
  @Column('simple-json') saved_by!: Actor;
  @Column('bigint') saved_at!: number;
}

export function definitionOf({
  version,
  status,
  archived_at,
  created_at,
  updated_at,
  ...definition
}: WorkflowRow): WorkflowDefinition {
  return definition;
}

export function toWorkflow(row: WorkflowRow): Workflow {
  return {
    ...row,
    archived_at: toTimestamp(row.archived_at),
    created_at: toTimestamp(row.created_at),
    updated_at: toTimestamp(row.updated_at),
  };
}
