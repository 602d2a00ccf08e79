const DAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
const DAY = `(?:${DAYS.join('|')})s?`;
const PERIOD = new RegExp(
  String.raw`\b(?:(?:every|each|once an?|once per) (?<every>\d{1,2} (?:hours|minutes)|hour|day|morning|evening|night|week|month)(?: on (?<on>${DAY}))?` +
    String.raw`|(?:every|each|on) (?<days>weekdays?|${DAY}(?:(?:,| and|, and) ${DAY})*)(?: (?<part>morning|evening|night)s?)?` +
    String.raw`|(?<adverb>hourly|daily|weekly|monthly)(?: on (?<also>${DAY}))?)\b`,
  'i',
);
const TIME =
  /\bat (?:(?<word>noon|midnight)|(?<hour>\d{1,2})(?:[:.](?<minute>[0-5]\d))? ?(?<half>[ap]m)?)(?: o'clock)?(?<utc> utc| gmt)?(?![\w,.]\d|\w)/i;
const USUAL_HOURS: Record<string, number> = { morning: 8, evening: 18, night: 21 };
const DEFAULT_HOUR = 9;

export interface TimeOfDay {
  hour: number;
  minute: number;
  utc: boolean;
}

/** What was read, and the text without it. */
export interface Found<Value> {
  value: Value;
  rest: string;
}

export interface Schedule {
  expr: string;
  utc: boolean;
}

export function without(text: string, phrase: string): string {
  return text
    .replace(phrase, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[ ,:]+|[ ,.!?]+$/g, '');
}

export function readTime(text: string): Found<TimeOfDay> | undefined {
  const match = TIME.exec(text);
  if (!match?.groups) return undefined;
  const { word, hour: written, minute = 0, half, utc } = match.groups as Record<string, string | undefined>;
  const onClock = word === undefined ? Number(written) : word.toLowerCase() === 'noon' ? 12 : 0;
  if (onClock > (half ? 12 : 23)) return undefined;
  const hour = half ? (onClock % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : onClock;
  return { value: { hour, minute: Number(minute), utc: utc !== undefined }, rest: without(text, match[0]) };
}

/** With no time of day it is nine, and with no day it is Monday or the first of the month. */
export function readSchedule(text: string): Found<Schedule> | undefined {
  const match = PERIOD.exec(text);
  if (!match?.groups) return undefined;
  const { every, on, days, part, adverb, also } = match.groups as Record<string, string | undefined>;
  const period = (every ?? adverb ?? '').toLowerCase();
  const rest = without(text, match[0]);
  if (/hour|minute/.test(period)) {
    const count = parseInt(period) || 1;
    const inHours = period.includes('hour');
    // Cron starts each hour and day afresh, so no other step keeps its rhythm.
    if ((inHours ? 24 : 60) % count !== 0 || (on ?? also) !== undefined) return undefined;
    const step = count === 1 ? '*' : `*/${count}`;
    return { value: { expr: inHours ? `0 ${step} * * *` : `${step} * * * *`, utc: false }, rest };
  }

  const time = readTime(rest);
  const usual = USUAL_HOURS[part?.toLowerCase() ?? period] ?? DEFAULT_HOUR;
  const { hour, minute, utc } = time?.value ?? { hour: usual, minute: 0, utc: false };
  const named = (days ?? on ?? also ?? (period.startsWith('week') ? 'monday' : '')).toLowerCase();
  if (period.startsWith('month') && named !== '') return undefined;
  const weekdays = named.startsWith('weekday')
    ? '1-5'
    : DAYS.flatMap((day, index) => (named.includes(day) ? index : [])).join(',');
  const inEvening = usual >= 12 && hour < 12 && hour > 4 ? hour + 12 : hour;
  const expr = `${minute} ${inEvening} ${period.startsWith('month') ? 1 : '*'} * ${weekdays || '*'}`;
  return { value: { expr, utc }, rest: time?.rest ?? rest };
}
