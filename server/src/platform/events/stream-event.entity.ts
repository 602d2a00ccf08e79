import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('stream_events')
export class StreamEventRow {
  @PrimaryColumn('text') stream!: string;
  @PrimaryColumn('integer') seq!: number;
  @Column('text') type!: string;
  @Column('simple-json') data!: object;
  /** True for a stream's terminal event. */
  @Column('boolean') closes!: boolean;
  @Column('bigint') created_at!: number;
}
