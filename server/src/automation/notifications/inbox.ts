import { Injectable } from '@nestjs/common';
import type {
  InboxEventData,
  MarkedRead,
  Notification,
  NotificationKind,
  NotificationPage,
  UnreadCount,
} from '@purser/shared-types';
import { In, IsNull, LessThan, LessThanOrEqual, Not } from 'typeorm';
import { Clock } from '../../platform/clock/index.js';
import { Redactor } from '../../platform/config/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { EventStreams } from '../../platform/events/index.js';
import { toPage } from '../../platform/http/index.js';
import { newId } from '../../platform/ids/index.js';
import type { NotificationQuery } from './notification.dto.js';
import { NotificationRow, toNotification } from './notification.entities.js';
import { Outbox } from './outbox.js';

type Links = Pick<Notification, 'run_id' | 'agent_id' | 'workflow_id' | 'fund_move_id' | 'trigger_id'>;
export type Notice = Pick<Notification, 'kind' | 'title' | 'body'> & Partial<Links>;

export const INBOX_STREAM = 'inbox';
export const MAX_NOTIFICATIONS = 500;

const MAX_TITLE_LENGTH = 250;
const MAX_BODY_LENGTH = 4000;
const NO_LINKS: Links = {
  run_id: null,
  agent_id: null,
  workflow_id: null,
  fund_move_id: null,
  trigger_id: null,
};

/** These need a person, who may not be looking at the inbox. They go to every configured channel too. */
const URGENT: NotificationKind[] = [
  'fund_move_pending',
  'fund_move_unknown',
  'trigger_paused',
  'trigger_stale',
  'events_dropped',
];

/** The notification centre: one bounded history, shared by everybody who signs in. */
@Injectable()
export class Inbox {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly streams: EventStreams,
    private readonly outbox: Outbox,
    private readonly redactor: Redactor,
  ) {}

  async post(tx: Transaction, notice: Notice): Promise<Notification> {
    const row: NotificationRow = {
      id: newId('note'),
      ...NO_LINKS,
      ...notice,
      title: shorten(this.redactor.text(notice.title), MAX_TITLE_LENGTH),
      body: shorten(this.redactor.text(notice.body), MAX_BODY_LENGTH),
      read_at: null,
      created_at: this.clock.now(),
    };
    await tx.insert(NotificationRow, row);
    const [tooOld] = await this.db.read.find(NotificationRow, {
      select: { id: true },
      order: { id: 'DESC' },
      skip: MAX_NOTIFICATIONS,
      take: 1,
    });
    if (tooOld) await tx.delete(NotificationRow, { id: LessThanOrEqual(tooOld.id) });
    await this.announce(tx, 'notification:new', { notification: toNotification(row) });
    if (URGENT.includes(row.kind))
      await this.outbox.add(tx, row.kind, { subject: row.title, text: row.body });
    return toNotification(row);
  }

  hasMessageFrom(runId: string): Promise<boolean> {
    return this.db.read.existsBy(NotificationRow, { run_id: runId, kind: 'message' });
  }

  async list({ unread, limit, cursor }: NotificationQuery): Promise<NotificationPage> {
    const rows = await this.db.read.find(NotificationRow, {
      where: { ...(unread && { read_at: IsNull() }), ...(cursor && { id: LessThan(cursor) }) },
      order: { id: 'DESC' },
      take: limit + 1,
    });
    return { ...toPage(rows.map(toNotification), limit, ({ id }) => id), ...(await this.unread()) };
  }

  /** Without `ids`, all of them. An entry can leave the history while a person reads it, so an unknown id is no error. */
  markRead(ids?: string[]): Promise<MarkedRead> {
    return this.db.write(async (tx) => {
      const where = { read_at: IsNull(), ...(ids && { id: In(ids) }) };
      const changed = await tx.update(NotificationRow, where, { read_at: this.clock.now() });
      const count = await (changed ? this.announce(tx, 'notification:read', {}) : this.unread());
      const rows = await this.db.read.find(NotificationRow, {
        select: { id: true },
        where: { id: In(ids ?? []) },
      });
      const known = new Set(rows.map(({ id }) => id));
      return { ...count, unknown_ids: (ids ?? []).filter((id) => !known.has(id)) };
    });
  }

  clear(): Promise<UnreadCount> {
    return this.db.write(async (tx) => {
      await tx.delete(NotificationRow, { id: Not(IsNull()) });
      return this.announce(tx, 'notification:cleared', {}, 1);
    });
  }

  private async unread(): Promise<UnreadCount> {
    return { unread: await this.db.read.countBy(NotificationRow, { read_at: IsNull() }) };
  }

  private async announce<Type extends keyof InboxEventData>(
    tx: Transaction,
    type: Type,
    data: Omit<InboxEventData[Type], 'unread'>,
    eventsKept = MAX_NOTIFICATIONS,
  ): Promise<UnreadCount> {
    const count = await this.unread();
    await this.streams.append(tx, INBOX_STREAM, { type, data: { ...data, ...count }, closes: false });
    await this.streams.trim(tx, INBOX_STREAM, eventsKept);
    return count;
  }
}

/** The whole text is on the run. */
function shorten(text: string, maxLength: number): string {
  return text.length <= maxLength ? text : `${text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
