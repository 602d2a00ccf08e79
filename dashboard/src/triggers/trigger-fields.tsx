import { type ComboboxItem, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { FieldMessage, Timestamp, WorkflowTrigger } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { dateTime, localZone, wallClock } from '@/format/time';
import { SOURCE_NAMES } from '@/format/words';
import { CronFields } from './cron-fields';
import { describeTrigger } from './describe-trigger';
import { PriceFields } from './price-fields';
import { cronOf, DEFAULT_SCHEDULE } from './schedule';

const HOUR_MS = 3_600_000;
const TIMES_SHOWN = 3;

/** The kinds that have a form. The other watchers are written as JSON. */
const FORMS = {
  manual: { label: 'By hand only', blank: () => ({ kind: 'manual' }) },
  cron: {
    label: 'On a schedule',
    blank: () => ({ kind: 'cron', expr: cronOf(DEFAULT_SCHEDULE), timezone: localZone() }),
  },
  once: {
    label: 'Once, at a set time',
    blank: () => ({
      kind: 'once',
      fire_at: new Date((Math.ceil(Date.now() / HOUR_MS) + 1) * HOUR_MS).toISOString(),
    }),
  },
  event: { label: 'On an event', blank: () => ({ kind: 'event', event_name: '' }) },
  price: {
    label: 'When a price crosses a level',
    blank: () => ({ kind: 'price', symbol: 'BTC', below: '' }),
  },
} satisfies Record<string, { label: string; blank: () => WorkflowTrigger }>;

export type FormKind = keyof typeof FORMS;

export function blankTrigger<Kind extends FormKind>(kind: Kind): Extract<WorkflowTrigger, { kind: Kind }> {
  return FORMS[kind].blank() as Extract<WorkflowTrigger, { kind: Kind }>;
}

interface Props<Value extends WorkflowTrigger> {
  kinds: (FormKind & Value['kind'])[];
  value: Value;
  onChange: (trigger: Value) => void;
  /** What the server said when it refused to save. Paths are within the trigger, such as `expr`. */
  errors?: FieldMessage[];
}

/** One trigger as a form, checked by the server as it is typed, with its next times in words. */
export function TriggerFields<Value extends WorkflowTrigger>(props: Props<Value>): ReactNode {
  const { kinds, errors = [] } = props;
  const value: WorkflowTrigger = props.value;
  const onChange = props.onChange as (trigger: WorkflowTrigger) => void;

  const [settled] = useDebouncedValue(value, 250);
  const preview = useQuery({ ...queries.triggerPreview(settled), enabled: settled.kind !== 'manual' });
  const checked = settled === value && !preview.isPlaceholderData ? preview.data : undefined;
  // A field that is still empty is no mistake until the person tries to save.
  const filled = ({ path }: FieldMessage): boolean => Reflect.get(value, path) !== '';
  const faults = [...errors, ...(checked?.errors.filter(filled) ?? [])];
  const errorAt = (path: string): string | undefined => faults.find((fault) => fault.path === path)?.message;

  const options: ComboboxItem[] = kinds.map((kind) => ({ value: kind, label: FORMS[kind].label }));
  if (!(value.kind in FORMS)) options.push({ value: value.kind, label: SOURCE_NAMES[value.kind] });

  return (
    <Stack gap="sm">
      <NativeSelect
        label="Starts"
        data={options}
        value={value.kind}
        onChange={({ currentTarget }) => onChange(blankTrigger(currentTarget.value as FormKind))}
        error={errorAt('') ?? errorAt('kind')}
      />
      <KindFields value={value} onChange={onChange} errorAt={errorAt} />
      {preview.data?.valid && settled.kind === value.kind && (
        <NextTimes trigger={settled} times={preview.data.next_fire_times} />
      )}
    </Stack>
  );
}

function KindFields({
  value,
  onChange,
  errorAt,
}: {
  value: WorkflowTrigger;
  onChange: (trigger: WorkflowTrigger) => void;
  errorAt: (path: string) => string | undefined;
}): ReactNode {
  switch (value.kind) {
    case 'manual':
      return null;
    case 'cron':
      return <CronFields value={value} onChange={onChange} errorAt={errorAt} />;
    case 'price':
      return <PriceFields value={value} onChange={onChange} errorAt={errorAt} />;
    case 'once':
      return (
        <TextInput
          label="Date and time"
          description={`In your time zone, ${localZone()}.`}
          type="datetime-local"
          max="9999-12-31T23:59"
          defaultValue={value.fire_at && wallClock(value.fire_at)}
          onChange={({ currentTarget: { value: typed } }) =>
            onChange({ ...value, fire_at: typed && new Date(typed).toISOString() })
          }
          error={errorAt('fire_at')}
        />
      );
    case 'event':
      return (
        <TextInput
          label="Event name"
          description="One that you send to POST /v1/events, or one of Purser's own, such as price.alert."
          value={value.event_name}
          onChange={({ currentTarget }) => onChange({ ...value, event_name: currentTarget.value.trim() })}
          error={errorAt('event_name')}
        />
      );
    default:
      return <Text size="sm">{describeTrigger(value)}. Change it in the JSON.</Text>;
  }
}

function NextTimes({ trigger, times }: { trigger: WorkflowTrigger; times: Timestamp[] }): ReactNode {
  if (trigger.kind === 'once')
    return (
      <Text size="sm" role="status">
        {describeTrigger(trigger)}.
      </Text>
    );
  if (trigger.kind !== 'cron') return null;

  return (
    <div role="status">
      <Text size="sm">{describeTrigger(trigger)}. The next times are:</Text>
      {times.slice(0, TIMES_SHOWN).map((at) => (
        <Text key={at} size="sm" c="dimmed">
          {dateTime(at, { timeZone: trigger.timezone ?? 'UTC' })}
        </Text>
      ))}
    </div>
  );
}
