import type { CronTrigger, EventTrigger, ManualTrigger, OnceTrigger } from '@purser/shared-types';
import { isTimeZone } from 'class-validator';
import { Cron } from 'croner';
import { messageOf } from '../../platform/errors/index.js';
import { Moment, OneOf, Text } from '../../platform/validation/index.js';

export function TimeZone(): PropertyDecorator {
  return Text({
    optional: true,
    maxLength: 100,
    description: 'The default is UTC.',
    check: (zone) => (isTimeZone(zone) ? undefined : 'Must be a time zone such as "Europe/London".'),
  });
}

class ManualTriggerDto implements ManualTrigger {
  @OneOf(['manual']) kind!: 'manual';
}

class CronTriggerDto implements CronTrigger {
  @OneOf(['cron']) kind!: 'cron';

  @Text({
    maxLength: 200,
    description: 'Five fields, or six with seconds first.',
    example: '0 8 * * 1-5',
    check: faultOfCron,
  })
  expr!: string;

  @TimeZone()
  timezone?: string;
}

class EventTriggerDto implements EventTrigger {
  @OneOf(['event']) kind!: 'event';
  @Text({ maxLength: 200 }) event_name!: string;
}

class OnceTriggerDto implements OnceTrigger {
  @OneOf(['once']) kind!: 'once';

  @Moment() fire_at!: string;
}

export const TRIGGER_DTOS = {
  manual: ManualTriggerDto,
  cron: CronTriggerDto,
  event: EventTriggerDto,
  once: OnceTriggerDto,
};

/** Any fixed day serves: a schedule of these fields that fires at all fires after it. */
const SOME_DAY = new Date('2024-01-01T00:00:00Z');

function faultOfCron(expr: string): string | undefined {
  if (![5, 6].includes(expr.trim().split(/\s+/).length) || expr.includes(':')) {
    return 'Must have five fields (minute, hour, day, month, weekday), or six with seconds first.';
  }
  try {
    return new Cron(expr.trim(), { timezone: 'UTC' }).nextRun(SOME_DAY)
      ? undefined
      : 'This schedule never fires.';
  } catch (error) {
    return `Not a cron expression: ${messageOf(error).replace(/^CronPattern: /, '')}`;
  }
}
