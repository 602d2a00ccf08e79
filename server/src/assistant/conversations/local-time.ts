import { toBlock } from '../../connectors/llm/index.js';
import { toTimestamp } from '../../platform/clock/index.js';

/** Tells a model what "tomorrow at nine" means to the person. */
export function describeLocalTime(now: number, timezone: string): string {
  const local = new Intl.DateTimeFormat('en-GB', {
    timeZone: timezone,
    weekday: 'long',
    year: 'numeric',
    month: 'long',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'longOffset',
  }).format(now);
  const block = toBlock('time', { now: toTimestamp(now), timezone, local });
  return `The person's times are in this time zone, unless they name another:\n${block}`;
}
