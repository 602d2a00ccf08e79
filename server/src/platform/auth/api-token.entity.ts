import type { Role } from '@purser/shared-types';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('api_tokens')
export class ApiTokenRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  /** Null: its name. */
  @Column('text', { nullable: true }) person!: string | null;
  @Column('text') role!: Role;
  @Column('text') secret_hash!: string;
  @Column('bigint') created_at!: number;
  @Column('bigint', { nullable: true }) revoked_at!: number | null;
}
