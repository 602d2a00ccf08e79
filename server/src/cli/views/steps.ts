import type { RunStep } from '@purser/shared-types';
import { toJson } from '../terminal/clean.js';
import { indent, time } from '../terminal/layout.js';

/** Text as it is, and anything else as JSON. Empty if there is no value. */
export function valueView(value: unknown): string {
  if (value === null || value === undefined) return '';
  return typeof value === 'string' ? value : toJson(value, 2);
}

export function stepView(step: RunStep): string {
  const parts: [label: string, text: string][] = [
    ['Input', valueView(step.input)],
    ['Output', valueView(step.output)],
    ['Error', step.error?.message ?? ''],
  ];
  return [
    `Step ${step.id} (${step.kind}): ${step.status}, ${timingOf(step)}`,
    ...parts.flatMap(([label, text]) => (text === '' ? [] : [indent(`${label}\n${indent(text)}`)])),
  ].join('\n');
}

function timingOf({ started_at, finished_at }: RunStep): string {
  if (finished_at === null) return `since ${time(started_at)}`;
  const tookMs = Date.parse(finished_at) - Date.parse(started_at);
  const took = tookMs < 1000 ? `${tookMs} ms` : `${(tookMs / 1000).toFixed(1)} s`;
  return `started ${time(started_at)}, took ${took}`;
}
