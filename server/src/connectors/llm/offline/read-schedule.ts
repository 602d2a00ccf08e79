const DAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
const DAY = `(?:${DAYS.join('|')})s?`;
const DAY_LIST = `week(?:day|end)s?|${DAY}(?:(?:,| and|, and) ${DAY})*`;
/** "On Mondays" recurs, and "on Monday" does not. */
const PERIOD = new RegExp(
  String.raw`\b(?:(?:(?:every|each|once an?|once per|per) |every(?=day\b)|(?<!\b(?:in|for|within|after) )an? (?=(?:hour|day|week|month)\b))(?<every>[1-9]\d? (?:hours|minutes)|hour|day|morning|evening|night|week|month)(?: on (?<on>${DAY_LIST}))?` +
    String.raw`|(?:every|each|on(?= \w+s\b)) (?<days>${DAY_LIST})(?: (?<part>morning|evening|night)s?)?` +
    String.raw`|(?<adverb>hourly|daily|nightly|weekly|monthly)(?: on (?<also>${DAY_LIST}))?)\b`,
  'i',
);
const TIME =
  /\b(?:at |(?=\d{1,2}(?::\d\d| ?[ap]m\b)))(?:(?<word>noon|midnight)|(?<![$:.])(?<hour>\d{1,2})(?:[:.](?<minute>[0-5]\d))? ?(?:(?<half>[ap])(?:m|\.m\.?))?)(?: o'clock)?(?<utc> utc| gmt)?(?![\w,.]\d|\w)/i;
const USUAL_HOURS: Record<string, number> = { morning: 8, evening: 18, night: 21, nightly: 21 };
const DEFAULT_HOUR = 9;

export interface TimeOfDay {
  hour: number;
  minute: number;
  utc: boolean;
  /** It says am or pm, noon or midnight. */
  exact: boolean;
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
  const hour = half ? (onClock % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : onClock;
  const exact = (half ?? word) !== undefined;
  return {
    value: { hour, minute: Number(minute), utc: utc !== undefined, exact },
    rest: without(text, match[0]),
  };
}

/** With no time of day it is `kept`'s, or else nine. With no day it is Monday, or the first of the month. */
export function readSchedule(
  text: string,
  kept?: Pick<TimeOfDay, 'hour' | 'minute'>,
): Found<Schedule> | undefined {
  const match = PERIOD.exec(text);
  if (!match?.groups) return undefined;
  const { every, on, days, part, adverb, also } = match.groups as Record<string, string | undefined>;
  const period = (every ?? adverb ?? '').toLowerCase();
  const rest = without(text, match[0]);
  if (/hour|minute/.test(period)) {
    const count = parseInt(period) || 1;
    const inHours = period.includes('hour');
    // Cron starts each hour and day afresh, so no other step keeps its rhythm.
    const cycle = inHours ? 24 : 60;
    if (cycle % count !== 0 || (on ?? also) !== undefined) return undefined;
    if (count === cycle) return readSchedule(`${rest} ${inHours ? 'daily' : 'hourly'}`, kept);
    const step = count === 1 ? '*' : `*/${count}`;
    return { value: { expr: inHours ? `0 ${step} * * *` : `${step} * * * *`, utc: false }, rest };
  }

  const time = readTime(rest);
  const usual = USUAL_HOURS[part?.toLowerCase() ?? period];
  const unsaid =
    usual === undefined ? (kept ?? { hour: DEFAULT_HOUR, minute: 0 }) : { hour: usual, minute: 0 };
  const { hour, minute, utc, exact } = time?.value ?? { ...unsaid, utc: false, exact: true };
  const named = (days ?? on ?? also ?? (period.startsWith('week') ? 'monday' : '')).toLowerCase();
  if (period.startsWith('month') && named !== '') return undefined;
  const weekdays = named.startsWith('weekday')
    ? '1-5'
    : named.startsWith('weekend')
      ? '0,6'
      : DAYS.flatMap((day, index) => (named.includes(day) ? index : [])).join(',');
  const inEvening = !exact && (usual ?? 0) >= 12 && hour > 4 && hour <= 12 ? (hour + 12) % 24 : hour;
  const expr = `${minute} ${inEvening} ${period.startsWith('month') ? 1 : '*'} * ${weekdays || '*'}`;
  return { value: { expr, utc }, rest: time?.rest ?? rest };
}
