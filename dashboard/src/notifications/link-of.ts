import type { Notification } from '@purser/shared-types';
import { urlOf } from '@/api/http';
import { ownerOf, pageOf } from '@/definitions/names';

/** The page that shows what a notification is about. */
export function linkOf(notification: Notification): string {
  const { run_id: run, fund_move_id: move, agent_id, workflow_id } = notification;
  if (run !== null) return urlOf('/runs', { run, move });
  return (agent_id ?? workflow_id) === null ? '/' : pageOf(ownerOf(notification));
}
