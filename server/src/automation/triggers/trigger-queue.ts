import { Injectable } from '@nestjs/common';
import { Database, type Transaction } from '../../platform/database/index.js';
import { Jobs } from '../../platform/jobs/index.js';
import { Launcher } from './launcher.js';
import { FIRE_TRIGGER } from './trigger-states.js';
import { QueuedRow, type TriggerRow } from './trigger.entities.js';

export const MAX_QUEUED = 100;

/** The events and matches of each trigger, in order, while the run before them has not ended. */
@Injectable()
export class TriggerQueue {
  constructor(
    private readonly db: Database,
    private readonly jobs: Jobs,
    private readonly launcher: Launcher,
  ) {}

  length({ id }: TriggerRow): Promise<number> {
    return this.db.read.countBy(QueuedRow, { trigger_id: id });
  }

  async push(
    tx: Transaction,
    trigger: TriggerRow,
    item: Omit<QueuedRow, 'trigger_id' | 'seq'>,
  ): Promise<void> {
    const last = await this.end(trigger, 'DESC');
    await tx.insert(QueuedRow, { trigger_id: trigger.id, seq: (last?.seq ?? 0) + 1, ...item });
    await this.nudge(tx, trigger);
  }

  /** Has the server look at the queue. A command only leaves this job behind, and so starts no other run. */
  async nudge(tx: Transaction, trigger: TriggerRow): Promise<void> {
    if (await this.end(trigger, 'ASC'))
      await this.jobs.reschedule(tx, { name: FIRE_TRIGGER, subject: trigger.id });
  }

  async startNext(tx: Transaction, trigger: TriggerRow): Promise<void> {
    const next = await this.end(trigger, 'ASC');
    if (!next || (await this.launcher.isBusy(trigger))) return;
    const { trigger_id, seq, payload, event_depth: eventDepth, ceiling } = next;
    await tx.delete(QueuedRow, { trigger_id, seq });
    await this.launcher.launch(trigger, { payload, eventDepth, ceiling: ceiling ?? undefined });
  }

  private end({ id }: TriggerRow, seq: 'ASC' | 'DESC'): Promise<QueuedRow | null> {
    return this.db.read.findOne(QueuedRow, { where: { trigger_id: id }, order: { seq } });
  }
}
