import { useSearchParams } from 'next/navigation';
import type { AuditFilter } from '@/api/client';
import { wallClock } from '@/format/time';
import { setParams } from '@/ui/use-address';

const NAMES = ['action', 'actor', 'subject', 'run_id', 'from', 'to'] as const;
const REST_OF_MINUTE_MS = 59_999;

/** What the form's fields hold. Times are in the browser's zone, to the minute. */
export type FilterFields = Required<AuditFilter>;

export function useFilter(): AuditFilter {
  const params = useSearchParams();
  return Object.fromEntries(NAMES.map((name) => [name, params.get(name) || undefined]));
}

export function isFiltered(filter: AuditFilter): boolean {
  return Object.values(filter).some(Boolean);
}

/** Replaces every filter, and closes the entry that is open. */
export function showOnly(filter: AuditFilter): void {
  const params = Object.fromEntries(NAMES.map((name) => [name, filter[name] || null]));
  setParams({ ...params, entry: null }, { push: true });
}

export function fieldsOf(filter: AuditFilter): FilterFields {
  const { action = '', actor = '', subject = '', run_id = '', from = '', to = '' } = filter;
  const time = (at: string): string => (Number.isNaN(Date.parse(at)) ? '' : wallClock(at));
  return { action, actor, subject, run_id, from: time(from), to: time(to) };
}

/** "To 9:30" takes in all of that minute. */
export function filterOf({ action, actor, subject, run_id, from, to }: FilterFields): AuditFilter {
  return {
    action: action.trim(),
    actor: actor.trim(),
    subject: subject.trim(),
    run_id: run_id.trim(),
    from: from && new Date(from).toISOString(),
    to: to && new Date(Date.parse(to) + REST_OF_MINUTE_MS).toISOString(),
  };
}
