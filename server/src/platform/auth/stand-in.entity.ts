import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A browser's `session`, or the `code` of a sign-in link. */
export type StandInKind = 'session' | 'code';

@Entity('token_stand_ins')
export class StandInRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') kind!: StandInKind;
  @Column('text') secret_hash!: string;
  @Column('text') token_id!: string;
  /** Set when it stands in for the admin token, which has no row. See `SignIn.adminProof`. */
  @Column('text', { nullable: true }) admin_proof!: string | null;
  @Column('bigint') expires_at!: number;
}
