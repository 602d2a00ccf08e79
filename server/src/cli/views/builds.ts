import type { BuildCard, WorkflowChange } from '@purser/shared-types';
import { oneLine, toJson } from '../terminal/clean.js';
import { indent } from '../terminal/layout.js';

const SIGNS = { add: '+', update: '~', remove: '-' };

/** A model wrote the value, so it is shown as data, whatever its shape. */
export function cardView({ action, subject, value }: BuildCard): string {
  const { id, kind, ...rest } = value;
  const names = [id, kind].filter((name) => typeof name === 'string').join(', ');
  const details = Object.entries(rest).map(([name, each]) => `${name} ${toJson(each)}`);
  return `${SIGNS[action]} ${subject} ${names}${details.length > 0 ? ':' : ''} ${details.join(', ')}`.replace(
    ' :',
    ':',
  );
}

/** Nothing is shortened, since this is what a person checks a change by. */
export function changesView(changes: WorkflowChange[]): string {
  return changes
    .map(({ path, before, after }) => {
      const [old, fresh] = [leavesOf(before ?? undefined), leavesOf(after ?? undefined)];
      const lines = [
        ...old.filter((leaf) => !fresh.includes(leaf)).map((leaf) => `- ${leaf}`),
        ...fresh.filter((leaf) => !old.includes(leaf)).map((leaf) => `+ ${leaf}`),
      ];
      const state = before === null ? ' (new)' : after === null ? ' (removed)' : '';
      return `${oneLine(path)}${state}\n${indent(lines.join('\n'))}`;
    })
    .join('\n');
}

function leavesOf(value: unknown, path: string = ''): string[] {
  if (value === undefined) return [];
  const parts = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  if (parts.length === 0) return [path === '' ? toJson(value) : `${oneLine(path)}: ${toJson(value)}`];
  return parts.flatMap(([key, part]) =>
    leavesOf(part, Array.isArray(value) ? `${path}[${key}]` : `${path}${path === '' ? '' : '.'}${key}`),
  );
}
