export const REPEATS = ['hourly', 'daily', 'weekdays', 'weekly', 'monthly'] as const;
export type Repeat = (typeof REPEATS)[number];

/** A cron expression of one of the shapes that a form can show. Fields that `repeat` has no use for are ignored. */
export interface Schedule {
  repeat: Repeat;
  /** `HH:MM`. */
  time: string;
  /** 0 is Sunday. */
  weekday: number;
  dayOfMonth: number;
}

export const DEFAULT_SCHEDULE: Schedule = { repeat: 'daily', time: '09:00', weekday: 1, dayOfMonth: 1 };

/** Every month has this day. */
export const LAST_COMMON_DAY = 28;

export function cronOf({ repeat, time, weekday, dayOfMonth }: Schedule): string {
  const [hour, minute] = time.split(':').map(Number);
  const at = `${minute ?? 0} ${hour ?? 0}`;
  return {
    hourly: '0 * * * *',
    daily: `${at} * * *`,
    weekdays: `${at} * * 1-5`,
    weekly: `${at} * * ${weekday}`,
    monthly: `${at} ${dayOfMonth} * *`,
  }[repeat];
}

/** Null for an expression that `cronOf` would not write. */
export function scheduleOf(expr: string): Schedule | null {
  const [minute = 0, hour = 0, dayOfMonth = 0, , weekday = 0] = expr.split(' ').map(Number);
  const time = [hour, minute].map((part) => String(part).padStart(2, '0')).join(':');
  const fields = {
    time: hour < 24 && minute < 60 ? time : DEFAULT_SCHEDULE.time,
    weekday: weekday <= 6 ? weekday : DEFAULT_SCHEDULE.weekday,
    dayOfMonth: dayOfMonth <= LAST_COMMON_DAY ? dayOfMonth : DEFAULT_SCHEDULE.dayOfMonth,
  };
  return REPEATS.map((repeat) => ({ repeat, ...fields })).find((each) => cronOf(each) === expr) ?? null;
}
