import type { AuditEntry } from '@purser/shared-types';
import { setParams } from '@/ui/use-address';

export function showEntry(seq: number): void {
  setParams({ entry: String(seq) }, { push: true });
}

/** In a log that was tampered with, the actor can be any JSON. That log must stay readable. */
export function actorName({ actor }: { actor: unknown }): string {
  const { name, kind } = (actor ?? {}) as { name?: unknown; kind?: unknown };
  if (typeof name !== 'string') return 'Unreadable';
  return kind === 'telegram' ? `${name} (Telegram)` : name;
}

export function moveIdOf({ action, subject }: AuditEntry): string | null {
  return action.startsWith('fund_move.') ? subject : null;
}
