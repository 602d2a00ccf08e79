import { NativeSelect, Select, SimpleGrid, TextInput } from '@mantine/core';
import type { CronTrigger } from '@purser/shared-types';
import { type ReactNode, useState } from 'react';
import {
  cronOf,
  DEFAULT_SCHEDULE,
  LAST_COMMON_DAY,
  type Repeat,
  type Schedule,
  scheduleOf,
} from './schedule';

interface Props {
  value: CronTrigger;
  onChange: (trigger: CronTrigger) => void;
  errorAt: (path: string) => string | undefined;
}

const REPEAT_NAMES: Record<Repeat | 'custom', string> = {
  hourly: 'Every hour',
  daily: 'Every day',
  weekdays: 'Monday to Friday',
  weekly: 'Every week',
  monthly: 'Every month',
  custom: 'By a cron expression',
};

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const DAYS_OF_MONTH = Array.from({ length: LAST_COMMON_DAY }, (_, index) => String(index + 1));

export function CronFields({ value, onChange, errorAt }: Props): ReactNode {
  const { expr, timezone = 'UTC' } = value;
  // Kept apart from the expression, which may pass through a known shape while it is typed.
  const [custom, setCustom] = useState(() => scheduleOf(expr) === null);
  const schedule = custom ? null : scheduleOf(expr);
  const change = (fields: Partial<Schedule>): void =>
    onChange({ ...value, expr: cronOf({ ...(scheduleOf(expr) ?? DEFAULT_SCHEDULE), ...fields }) });

  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
      <NativeSelect
        label="Repeat"
        data={Object.entries(REPEAT_NAMES).map(([repeat, label]) => ({ value: repeat, label }))}
        value={schedule?.repeat ?? 'custom'}
        onChange={({ currentTarget: { value: repeat } }) => {
          setCustom(repeat === 'custom');
          if (repeat !== 'custom') change({ repeat: repeat as Repeat });
        }}
      />
      {schedule ? (
        <ScheduleFields schedule={schedule} onChange={change} />
      ) : (
        <TextInput
          label="Cron expression"
          description="Minute, hour, day of the month, month, day of the week."
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
          value={expr}
          onChange={({ currentTarget }) => onChange({ ...value, expr: currentTarget.value })}
          error={errorAt('expr')}
        />
      )}
      <Select
        label="Time zone"
        searchable
        allowDeselect={false}
        selectFirstOptionOnChange
        data={[...new Set([timezone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].map((zone) => ({
          value: zone,
          label: zone.replaceAll('_', ' '),
        }))}
        nothingFoundMessage="No such zone. Try a large city nearby."
        limit={50}
        value={timezone}
        onChange={(zone) => onChange({ ...value, timezone: zone ?? timezone })}
        error={errorAt('timezone')}
      />
    </SimpleGrid>
  );
}

function ScheduleFields({
  schedule: { repeat, time, weekday, dayOfMonth },
  onChange,
}: {
  schedule: Schedule;
  onChange: (fields: Partial<Schedule>) => void;
}): ReactNode {
  return (
    <>
      {repeat === 'weekly' && (
        <NativeSelect
          label="Day"
          data={WEEKDAYS.map((label, day) => ({ value: String(day), label }))}
          value={String(weekday)}
          onChange={({ currentTarget }) => onChange({ weekday: Number(currentTarget.value) })}
        />
      )}
      {repeat === 'monthly' && (
        <NativeSelect
          label="Day of the month"
          data={DAYS_OF_MONTH}
          value={String(dayOfMonth)}
          onChange={({ currentTarget }) => onChange({ dayOfMonth: Number(currentTarget.value) })}
        />
      )}
      {repeat !== 'hourly' && (
        <TextInput
          label="Time"
          type="time"
          value={time}
          onChange={({ currentTarget }) => currentTarget.value && onChange({ time: currentTarget.value })}
        />
      )}
    </>
  );
}
