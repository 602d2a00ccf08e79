import type { Page, Timestamp } from './common.js';

export const NOTIFICATION_KINDS = [
  'run_completed',
  'run_failed',
  'message',
  'fund_move_pending',
  'fund_move_unknown',
  'trigger_paused',
  'trigger_stale',
  'events_dropped',
] as const;
export type NotificationKind = (typeof NOTIFICATION_KINDS)[number];

export interface Notification {
  id: string;
  kind: NotificationKind;
  title: string;
  /** Plain text, which may come from a model. */
  body: string;
  run_id: string | null;
  agent_id: string | null;
  workflow_id: string | null;
  fund_move_id: string | null;
  trigger_id: string | null;
  read: boolean;
  created_at: Timestamp;
}

export interface UnreadCount {
  unread: number;
}

export interface NotificationPage extends Page<Notification>, UnreadCount {}

export interface MarkReadInput {
  /** Left out, all of them. */
  ids?: string[];
}

export interface MarkedRead extends UnreadCount {
  /** Those of the given ids that the history does not hold: wrong, cleared or too old. */
  unknown_ids: string[];
}

/** Each event's JSON `data` on the inbox's stream. */
export interface InboxEventData {
  'notification:new': UnreadCount & { notification: Notification };
  'notification:read': UnreadCount;
  'notification:cleared': UnreadCount;
}
