import { createHash } from 'node:crypto';
import type { Actor, TriggerStatus } from '@purser/shared-types';
import { stableStringify } from '../../platform/validation/index.js';
import type { Automatic, TriggerRow } from './trigger.entities.js';

/** Stored rows are found by this, so it never changes. A one-off time is the same however it is spelt. */
export function fingerprintOf(trigger: Automatic): string {
  const identity = trigger.kind === 'once' ? { ...trigger, fire_at: Date.parse(trigger.fire_at) } : trigger;
  return createHash('sha256').update(stableStringify(identity)).digest('hex');
}

export function actorOf({ id, definition }: TriggerRow): Actor {
  return { kind: 'trigger', id, name: `${definition.kind} ${detailOf(definition)}` };
}

export function ownerOf({
  owner_kind,
  owner_id,
}: TriggerRow): Pick<TriggerStatus, 'agent_id' | 'workflow_id'> {
  return owner_kind === 'agent'
    ? { agent_id: owner_id, workflow_id: null }
    : { agent_id: null, workflow_id: owner_id };
}

function detailOf(trigger: Automatic): string {
  switch (trigger.kind) {
    case 'cron':
      return `${trigger.expr} ${trigger.timezone ?? 'UTC'}`;
    case 'once':
      return trigger.fire_at;
    case 'event':
      return trigger.event_name;
    case 'price':
      return `${trigger.symbol} ${trigger.above === undefined ? `below ${trigger.below ?? ''}` : `above ${trigger.above}`}`;
    case 'wallet':
    case 'contract_event':
      return `${trigger.address} on ${trigger.chain}`;
    case 'polymarket':
      return trigger.trader;
  }
}
