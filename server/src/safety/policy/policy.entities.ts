import type { Actor, SafetyPolicy } from '@purser/shared-types';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One row. A field that it lacks has its default. */
@Entity('safety_policy')
export class PolicyRow {
  @PrimaryColumn('integer') id!: 1;
  @Column('simple-json') policy!: Partial<SafetyPolicy>;
}

@Entity('address_book')
export class AddressRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') label!: string;
  @Column('text') chain!: string;
  /** An EVM address is checksummed. */
  @Column('text') address!: string;
  @Column('simple-json') created_by!: Actor;
  @Column('bigint') created_at!: number;
}
