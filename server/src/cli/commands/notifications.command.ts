import type { MarkedRead, Notification, UnreadCount } from '@purser/shared-types';
import type { Command } from 'commander';
import { withApi } from '../connection/connect.js';
import { EXIT, exitWith } from '../exit.js';
import { oneLine } from '../terminal/clean.js';
import { count, indent, time } from '../terminal/layout.js';
import { fail, type JsonOption, printData, printList } from '../terminal/output.js';
import { dataCommand, wholeNumber } from './options.js';

export function addNotificationsCommands(program: Command): void {
  const notifications = program.command('notifications').description('read and clear notifications');
  dataCommand(notifications, 'list', 'list notifications, newest first')
    .option('--unread', 'only the unread ones')
    .option('--limit <n>', 'at most this many', wholeNumber, 20)
    .action(list);
  dataCommand(notifications, 'read [ids...]', 'mark these as read, or with no id all of them').action(read);
  dataCommand(notifications, 'clear', 'remove all notifications').action(clear);
}

async function list({
  unread,
  limit,
  json,
}: JsonOption & { unread?: boolean; limit: number }): Promise<void> {
  const items = await withApi((api) => api.list<Notification>('/v1/notifications', { unread }, limit));
  const none = unread ? 'No unread notifications.' : 'No notifications.';
  printList(items, { json }, () => items.map(notificationView).join('\n\n'), none);
}

async function read(ids: string[], options: JsonOption): Promise<void> {
  const body = ids.length > 0 ? { ids } : {};
  const left = await withApi((api) => api.post<MarkedRead>('/v1/notifications/read', body));
  printData(left, options, ({ unread }) => `${count(unread, 'notification')} left unread.`);
  if (left.unknown_ids.length === 0) return;
  fail(`There is no notification ${left.unknown_ids.join(', ')}. It may have been cleared, or be too old.`);
  exitWith(EXIT.failed);
}

async function clear(options: JsonOption): Promise<void> {
  const left = await withApi((api) => api.send<UnreadCount>('DELETE', '/v1/notifications'));
  printData(left, options, () => 'Removed all notifications.');
}

/** The title and the body may be a model's, so they are indented: neither can pass for another entry. */
function notificationView(notification: Notification): string {
  const { id, created_at, kind, title, body, run_id, fund_move_id, trigger_id } = notification;
  const heading = [
    id,
    time(created_at),
    kind,
    fund_move_id ?? run_id ?? trigger_id,
    !notification.read && 'unread',
  ];
  return `${heading.filter(Boolean).join('  ')}\n${indent(`${oneLine(title)}\n${body}`.trimEnd())}`;
}
