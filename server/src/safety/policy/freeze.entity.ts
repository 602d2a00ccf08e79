import type { Actor } from '@purser/shared-types';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** There is one row. */
@Entity('freeze_state')
export class FreezeRow {
  @PrimaryColumn('integer') id!: 1;
  @Column('boolean') frozen!: boolean;
  @Column('text', { nullable: true }) reason!: string | null;
  @Column('simple-json', { nullable: true }) changed_by!: Actor | null;
  @Column('bigint', { nullable: true }) changed_at!: number | null;
}
