import type { Actor, Proposal, ProposalKind, ProposalStatus, Proposed } from '@purser/shared-types';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { toTimestamp } from '../../platform/clock/index.js';

/** `definition` is what a person accepts, and is never updated. */
@Entity('proposals')
export class ProposalRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') kind!: ProposalKind;
  @Column('text') status!: ProposalStatus;
  @Column('text') summary!: string;
  @Column('text') definition_id!: string;
  @Column('simple-json') definition!: Proposed['definition'];
  @Column('integer', { nullable: true }) from_version!: number | null;
  @Column('text', { nullable: true }) session_id!: string | null;
  @Column('text', { nullable: true }) run_id!: string | null;
  @Column('simple-json', { nullable: true }) decided_by!: Actor | null;
  @Column('bigint') created_at!: number;
  @Column('bigint', { nullable: true }) decided_at!: number | null;
}

export function toProposal({ definition_id, created_at, decided_at, ...row }: ProposalRow): Proposal {
  return { ...row, created_at: toTimestamp(created_at), decided_at: toTimestamp(decided_at) } as Proposal;
}
