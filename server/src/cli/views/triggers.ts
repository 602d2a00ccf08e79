import type { PublishedEvent, TriggerRecord, TriggerStatus, WorkflowTrigger } from '@purser/shared-types';
import { shorten } from '../terminal/clean.js';
import { count, fields, indent, table, time } from '../terminal/layout.js';

export const NO_SERVER_WARNING = 'No server is running, so no trigger fires. Start "purser serve".';

export function describeTrigger(trigger: WorkflowTrigger): string {
  switch (trigger.kind) {
    case 'manual':
      return 'manual';
    case 'cron':
      return `cron ${trigger.expr} (${trigger.timezone ?? 'UTC'})`;
    case 'event':
      return `event ${trigger.event_name}`;
    case 'once':
      return `once at ${trigger.fire_at}`;
    case 'price':
      return `price ${trigger.symbol} ${trigger.above === undefined ? `below ${trigger.below ?? ''}` : `above ${trigger.above}`}`;
    case 'wallet':
      return `wallet ${trigger.address} on ${trigger.chain}`;
    case 'contract_event':
      return `contract_event ${trigger.event.replace(/\(.*/s, '')} at ${trigger.address} on ${trigger.chain}`;
    case 'polymarket':
      return `polymarket ${trigger.trader}`;
  }
}

export function ownerOf({ agent_id, workflow_id }: TriggerStatus): string {
  return workflow_id === null ? `agent ${agent_id ?? ''}` : `workflow ${workflow_id}`;
}

export function triggersView(triggers: TriggerStatus[]): string {
  return table([
    ['ID', 'STATE', 'STARTS', 'TRIGGER', 'NEXT'],
    ...triggers.map((trigger) => [
      trigger.id,
      trigger.stale_since === null ? trigger.state : `${trigger.state} (stale)`,
      ownerOf(trigger),
      shorten(describeTrigger(trigger.definition), 50),
      trigger.next_fire_at === null ? '' : time(trigger.next_fire_at),
    ]),
  ]);
}

export function triggerView(trigger: TriggerStatus): string {
  const { history, queued, consecutive_failures: failures } = trigger;
  const details = fields([
    ['Trigger', trigger.id],
    ['Starts', ownerOf(trigger)],
    ['When', describeTrigger(trigger.definition)],
    ['State', trigger.state],
    ['Reason', trigger.reason],
    ['Stale since', trigger.stale_since && time(trigger.stale_since)],
    ['Next', trigger.next_fire_at && time(trigger.next_fire_at)],
    ['Last fired', trigger.last_fired_at === null ? 'never' : time(trigger.last_fired_at)],
    ['Last run', trigger.last_run_id],
    ['Queued', queued > 0 && String(queued)],
    ['Failures', failures > 0 && `${failures} in a row`],
  ]);
  return history.length === 0 ? details : `${details}\n\nHistory\n${indent(table(history.map(recordRow)))}`;
}

export function eventView({ event_name, deliveries }: PublishedEvent): string {
  const rows = deliveries.map(({ trigger_id, outcome, reason }) => [trigger_id, outcome, reason ?? '']);
  if (rows.length === 0) return `Published ${event_name}. No trigger listens for it.`;
  return `Published ${event_name} to ${count(rows.length, 'trigger')}.\n${indent(table(rows))}`;
}

function recordRow({ at, outcome, count: times, run_id, reason }: TriggerRecord): string[] {
  const what = times === 1 ? outcome : `${outcome} ${times} times`;
  return [time(at), what, [run_id, reason].filter((part) => part !== null).join(' ')];
}
