import type { Notification, NotificationKind, OutsideChannel } from '@purser/shared-types';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { toTimestamp } from '../../platform/clock/index.js';

@Entity('notifications')
export class NotificationRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') kind!: NotificationKind;
  @Column('text') title!: string;
  @Column('text') body!: string;
  @Column('text', { nullable: true }) run_id!: string | null;
  @Column('text', { nullable: true }) agent_id!: string | null;
  @Column('text', { nullable: true }) workflow_id!: string | null;
  @Column('text', { nullable: true }) fund_move_id!: string | null;
  @Column('text', { nullable: true }) trigger_id!: string | null;
  @Column('bigint', { nullable: true }) read_at!: number | null;
  @Column('bigint') created_at!: number;
}

/** A notice on its way to one channel. It has its own text, so that clearing the inbox does not lose it. */
@Entity('notification_sends')
export class SendRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') channel!: OutsideChannel;
  @Column('text') subject!: string;
  @Column('text') text!: string;
  @Column('text') status!: 'queued' | 'sending';
  @Column('integer') attempts!: number;
}

export function toNotification({ read_at, created_at, ...row }: NotificationRow): Notification {
  return { ...row, read: read_at !== null, created_at: toTimestamp(created_at) };
}
