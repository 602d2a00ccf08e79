import { Injectable } from '@nestjs/common';
import type { TriggerState } from '@purser/shared-types';
import { Clock } from '../../platform/clock/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { Jobs } from '../../platform/jobs/index.js';
import { Schedule } from './cron.js';
import { TriggerHistory } from './trigger-history.js';
import { QueuedRow, TriggerRow } from './trigger.entities.js';

/** Starts the run of a time that has come, or of the next event or match in the queue. */
export const FIRE_TRIGGER = 'trigger.fire';
export const POLL_TRIGGER = 'trigger.poll';

export function describeDropped(count: number): string {
  return `Queued events that were dropped: ${count}.`;
}

/** The only writer of a trigger's state. What a trigger will do next is always a stored job. */
@Injectable()
export class TriggerStates {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly jobs: Jobs,
    private readonly history: TriggerHistory,
  ) {}

  /** It starts from now: what happened while it was not armed is not caught up on. */
  async arm(tx: Transaction, trigger: TriggerRow): Promise<void> {
    const { id, definition } = trigger;
    if (definition.kind === 'once' && Date.parse(definition.fire_at) <= this.clock.now()) {
      const reason = 'Its time had passed when it was armed.';
      await this.history.record(tx, trigger, { outcome: 'missed', reason });
      await this.disarm(tx, trigger, 'done', reason);
      return;
    }
    const fresh = { failures: 0, skips: 0, watch_cursor: null, failing_since: null };
    await this.enter(tx, trigger, { state: 'active', reason: null, ...fresh });

    if (definition.kind === 'cron')
      await this.fireAt(tx, trigger, new Schedule(definition).next(this.clock.now()));
    else if (definition.kind === 'once') await this.fireAt(tx, trigger, Date.parse(definition.fire_at));
    else if (definition.kind !== 'event') await this.jobs.enqueue(tx, { name: POLL_TRIGGER, subject: id });
  }

  /** What was queued is dropped, on the record: run much later, it could do harm. Gives how many were. */
  async disarm(
    tx: Transaction,
    trigger: TriggerRow,
    state: Exclude<TriggerState, 'active'>,
    reason: string | null,
  ): Promise<number> {
    await this.enter(tx, trigger, { state, reason });
    const count = await this.db.read.countBy(QueuedRow, { trigger_id: trigger.id });
    if (count === 0) return 0;
    await tx.delete(QueuedRow, { trigger_id: trigger.id });
    await this.history.record(tx, trigger, {
      outcome: 'dropped',
      reason: `They were queued when the trigger became ${state}.`,
      count,
    });
    return count;
  }

  async fireAt(tx: Transaction, trigger: TriggerRow, time: number | null): Promise<void> {
    if (time === null) {
      await this.disarm(tx, trigger, 'done', 'Its schedule has no later time.');
      return;
    }
    await tx.update(TriggerRow, { id: trigger.id }, { next_fire_at: time });
    await this.jobs.reschedule(tx, { name: FIRE_TRIGGER, subject: trigger.id }, time);
  }

  /** Its history goes with it, so only a notice can tell of what was queued. */
  async remove(tx: Transaction, trigger: TriggerRow): Promise<void> {
    const { id } = trigger;
    const count = await this.db.read.countBy(QueuedRow, { trigger_id: id });
    if (count > 0) {
      const reason = `An edit changed or removed it. ${describeDropped(count)}`;
      await this.history.alert(tx, trigger, 'events_dropped', reason);
    }
    await this.dropJobs(tx, id);
    await tx.delete(TriggerRow, { id });
  }

  private async enter(
    tx: Transaction,
    { id, epoch }: TriggerRow,
    changes: Partial<TriggerRow>,
  ): Promise<void> {
    await this.dropJobs(tx, id);
    await tx.update(
      TriggerRow,
      { id },
      { ...changes, epoch: epoch + 1, next_fire_at: null, stale_since: null },
    );
  }

  private async dropJobs(tx: Transaction, subject: string): Promise<void> {
    for (const name of [FIRE_TRIGGER, POLL_TRIGGER]) await this.jobs.discard(tx, { name, subject });
  }
}
