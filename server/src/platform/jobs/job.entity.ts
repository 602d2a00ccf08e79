import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('jobs')
export class JobRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  @Column('text') subject!: string;
  @Column('bigint') run_at!: number;
  @Column('integer') attempts!: number;
}
