import type { CronTrigger, WorkflowTrigger } from '@purser/shared-types';
import cronstrue from 'cronstrue';
import { exact } from '@/format/money';
import { dateTime } from '@/format/time';
import { scheduleOf } from './schedule';

export function describeTrigger(trigger: WorkflowTrigger): string {
  switch (trigger.kind) {
    case 'manual':
      return 'By hand';
    case 'cron':
      return describeCron(trigger);
    case 'once':
      return `Once, on ${dateTime(trigger.fire_at)}`;
    case 'event':
      return `On the event ${trigger.event_name}`;
    case 'price':
      return trigger.above === undefined
        ? `When ${trigger.symbol} falls below ${exact(trigger.below ?? '0')}`
        : `When ${trigger.symbol} rises above ${exact(trigger.above)}`;
    case 'wallet': {
      const verb = { in: 'receives', out: 'sends', both: 'sends or receives' }[trigger.direction ?? 'both'];
      return `When ${short(trigger.address)} ${verb} funds on ${trigger.chain}`;
    }
    case 'contract_event':
      return `When ${short(trigger.address)} emits ${trigger.event.replace(/\(.*/s, '')} on ${trigger.chain}`;
    case 'polymarket':
      return `When ${short(trigger.trader)} ${trigger.side ? `${trigger.side}s` : 'trades'} on Polymarket`;
  }
}

/** Anything can be run by hand, so that is said only of what has no other trigger. */
export function describeTriggers(triggers: WorkflowTrigger[]): string[] {
  const unattended = triggers.filter(({ kind }) => kind !== 'manual');
  return unattended.length > 0 ? unattended.map(describeTrigger) : ['By hand only'];
}

function describeCron({ expr, timezone = 'UTC' }: CronTrigger): string {
  try {
    // The short wording of a daily schedule is a bare time of day.
    const verbose = scheduleOf(expr)?.repeat === 'daily';
    return `${cronstrue.toString(expr, { verbose })} (${timezone})`;
  } catch {
    // The server's cron library takes a few forms that this one has no words for.
    return `On the schedule ${expr} (${timezone})`;
  }
}

function short(address: string): string {
  return `${address.slice(0, 6)}…${address.slice(-4)}`;
}
