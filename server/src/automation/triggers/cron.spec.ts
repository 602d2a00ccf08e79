import fc from 'fast-check';
import { DAY_MS } from '../../platform/clock/index.js';
import { Schedule } from './cron.js';

const NEW_YORK = 'America/New_York';

/** The times after `from`, in UTC, as `11-01 05:30`. */
function times(expr: string, timezone: string, from: string, count: number) {
  const schedule = new Schedule({ expr, timezone });
  let time = Date.parse(from);
  return Array.from({ length: count }, () =>
    new Date((time = schedule.next(time)!)).toISOString().slice(5, 16).replace('T', ' '),
  );
}

describe('a schedule', () => {
  it.each([
    ['30 1 * * *', NEW_YORK, '2026-10-31T12:00Z', ['11-01 05:30', '11-02 06:30']],
    ['30 1 * * *', NEW_YORK, '2026-11-01T06:00Z', ['11-02 06:30']],
    [
      '*/15 * * * *',
      NEW_YORK,
      '2026-11-01T05:30Z',
      ['11-01 05:45', '11-01 06:00', '11-01 06:15', '11-01 06:30', '11-01 06:45', '11-01 07:00'],
    ],
    ['0 * * * *', NEW_YORK, '2026-11-01T04:30Z', ['11-01 05:00', '11-01 06:00', '11-01 07:00']],
    ['0 ? * * *', NEW_YORK, '2026-11-01T04:30Z', ['11-01 05:00', '11-01 06:00', '11-01 07:00']],
    ['30 2 * * *', NEW_YORK, '2027-03-13T12:00Z', ['03-14 07:00', '03-15 06:30']],
    ['0,30 2,3 * * *', NEW_YORK, '2027-03-13T12:00Z', ['03-14 07:00', '03-14 07:30', '03-15 06:00']],
    ['*/30 * * * *', NEW_YORK, '2027-03-14T06:00Z', ['03-14 06:30', '03-14 07:00', '03-14 07:30']],
    ['0 8 * * 1-5', 'Europe/London', '2026-03-27T09:00Z', ['03-30 07:00', '03-31 07:00']],
    ['0 0 * * *', 'America/Santiago', '2026-09-05T12:00Z', ['09-06 04:00', '09-07 03:00']],
    ['45 1 * * *', 'Australia/Lord_Howe', '2026-04-04T00:00Z', ['04-04 14:45', '04-05 15:15']],
    ['0 9 1 * *', 'Asia/Kathmandu', '2026-01-15T00:00Z', ['02-01 03:15']],
    ['0 12 29 2 *', NEW_YORK, '2026-01-01T00:00Z', ['02-29 17:00']],
    ['0 30 9 * * *', 'UTC', '2026-01-01T09:29:59.999Z', ['01-01 09:30', '01-02 09:30']],
  ])('%s in %s, from %s', (expr, zone, from, expected) => {
    expect(times(expr, zone, from, expected.length)).toEqual(expected);
  });

  it('fires a daily time exactly once on each day of a year, always later than now', () => {
    const zones = fc.constantFrom(
      NEW_YORK,
      'Europe/Berlin',
      'America/Santiago',
      'Australia/Lord_Howe',
      'Africa/Casablanca',
    );
    const oncePerDay = (timezone: string, hour: number, minute: number) => {
      const schedule = new Schedule({ expr: `${minute} ${hour} * * *`, timezone });
      const day = new Intl.DateTimeFormat('en-CA', { timeZone: timezone });
      let time = schedule.next(Date.parse('2026-01-01T00:00Z'))!;
      for (let count = 0; count < 365; count++) {
        const next = schedule.next(time)!;
        if (Date.parse(day.format(next)) - Date.parse(day.format(time)) !== DAY_MS) return false;
        time = next;
      }
      return true;
    };
    fc.assert(fc.property(zones, fc.constantFrom(0, 1, 2, 3, 23), fc.constantFrom(0, 30, 59), oncePerDay), {
      seed: 1,
      numRuns: 25,
    });
  });
});
