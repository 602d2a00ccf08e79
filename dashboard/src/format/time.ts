import type { Timestamp } from '@purser/shared-types';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

const RELATIVE = new Intl.RelativeTimeFormat('en');

export function localZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** Such as "Mon, Mar 2, 2026, 9:00 AM GMT", in the browser's zone unless one is given. */
export function dateTime(
  at: Timestamp,
  { timeZone, seconds }: { timeZone?: string; seconds?: boolean } = {},
): string {
  return new Date(at).toLocaleString(undefined, {
    weekday: 'short',
    year: 'numeric',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    second: seconds ? '2-digit' : undefined,
    timeZoneName: 'short',
    timeZone,
  });
}

/** Such as "5 minutes ago" or "in 3 days". */
export function relative(at: Timestamp, nowMs: number): string {
  const aheadMs = Date.parse(at) - nowMs;
  const unit = UNITS.find(([, unitMs]) => Math.abs(aheadMs) >= unitMs);
  if (!unit) return aheadMs > 2000 ? 'in under a minute' : 'just now';
  return RELATIVE.format(Math.round(aheadMs / unit[1]), unit[0]);
}

/** The two largest units, such as "2 min 5 s". */
export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  const seconds = Math.floor(ms / 1000);
  const parts = [
    [Math.floor(seconds / 86_400), 'd'],
    [Math.floor(seconds / 3600) % 24, 'h'],
    [Math.floor(seconds / 60) % 60, 'min'],
    [seconds % 60, 's'],
  ] as const;
  const first = parts.findIndex(([count]) => count > 0);
  return parts
    .slice(first, first + 2)
    .filter(([count]) => count > 0)
    .map((part) => part.join(' '))
    .join(' ');
}

export function between(start: Timestamp, end: Timestamp): string {
  return duration(Date.parse(end) - Date.parse(start));
}

/** `YYYY-MM-DDTHH:MM` in the browser's zone, as a `datetime-local` field takes it. */
export function wallClock(at: Timestamp): string {
  const time = new Date(at);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
