import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/index.js';
import { Jobs } from '../../platform/jobs/index.js';
import { Timekeeper } from './timekeeper.js';
import { TriggerQueue } from './trigger-queue.js';
import { FIRE_TRIGGER } from './trigger-states.js';
import { TriggerRow } from './trigger.entities.js';

/** Each firing is one write that judges by the trigger's row, so doing the job twice fires once. */
@Injectable()
export class TriggerWorker {
  constructor(
    private readonly db: Database,
    private readonly timekeeper: Timekeeper,
    private readonly queue: TriggerQueue,
    jobs: Jobs,
  ) {
    jobs.work(FIRE_TRIGGER, (id) => this.fire(id), { concurrency: 32, serverOnly: true });
  }

  private fire(id: string): Promise<void> {
    return this.db.write(async (tx) => {
      const trigger = await this.db.read.findOneBy(TriggerRow, { id, state: 'active' });
      if (!trigger) return;
      const due = trigger.next_fire_at;
      await (due === null ? this.queue.startNext(tx, trigger) : this.timekeeper.tick(tx, trigger, due));
    });
  }
}
