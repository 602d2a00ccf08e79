import { describeTrigger } from '@/triggers/describe-trigger';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function inWords(value: unknown): string {
  return typeof value === 'string' && value !== '' ? value : JSON.stringify(value);
}

/** The fields of anything, with those of a nested object named like `input.symbol`. */
export function fieldsOf(value: unknown): Map<string, unknown> {
  if (!isRecord(value)) return new Map(value === null || value === undefined ? [] : [['', value]]);
  return new Map(
    Object.entries(value).flatMap(([name, field]): [string, unknown][] =>
      isRecord(field)
        ? Object.entries(field).map(([inner, each]) => [`${name}.${inner}`, each])
        : [[name, field]],
    ),
  );
}

/** Few people read cron, so a schedule is given in words as well. */
export function withSchedule(trigger: unknown): unknown {
  if (!isRecord(trigger)) return trigger;
  const { kind, expr, timezone = 'UTC' } = trigger;
  if (kind !== 'cron' || typeof expr !== 'string' || typeof timezone !== 'string') return trigger;
  return { ...trigger, schedule: describeTrigger({ kind, expr, timezone }) };
}
