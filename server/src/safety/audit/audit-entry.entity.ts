import { Column, Entity, PrimaryColumn } from 'typeorm';

/** `actor` and `details` stay JSON text, so that the hash covers exactly the bytes that are stored. */
@Entity('audit_entries')
export class AuditEntryRow {
  @PrimaryColumn('integer') seq!: number;
  @Column('bigint') at!: number;
  @Column('text') action!: string;
  @Column('text') actor!: string;
  @Column('text', { nullable: true }) run_id!: string | null;
  @Column('text', { nullable: true }) subject!: string | null;
  @Column('text') details!: string;
  @Column('text') prev_hash!: string;
  @Column('text') hash!: string;
}

/** The one row that says where the chain ends. Without it, removing the newest entries would leave no trace. */
@Entity('audit_head')
export class AuditHeadRow {
  @PrimaryColumn('integer') id!: 1;
  @Column('integer') seq!: number;
  @Column('text') hash!: string;
}
