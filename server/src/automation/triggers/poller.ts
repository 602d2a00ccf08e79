import { Injectable } from '@nestjs/common';
import type { WatcherTrigger } from '@purser/shared-types';
import { Clock, DAY_MS, HOUR_MS, MINUTE_MS, untilAborted } from '../../platform/clock/index.js';
import { Redactor } from '../../platform/config/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { Jobs } from '../../platform/jobs/index.js';
import { Logger } from '../../platform/logging/index.js';
import { EventBus } from './event-bus.js';
import { TriggerHistory } from './trigger-history.js';
import { MAX_QUEUED, TriggerQueue } from './trigger-queue.js';
import { POLL_TRIGGER } from './trigger-states.js';
import { TriggerRow } from './trigger.entities.js';
import { type Poll, WatcherRegistry } from './watcher.js';

const STALE_AFTER_MS = 5 * MINUTE_MS;
const STALE_AFTER_POLLS = 3;
/** For a day after a source has come back, so that one which comes and goes does not keep notifying. */
const STALE_AGAIN_AFTER_MS = HOUR_MS;
const QUEUE_FULL = 'Its queue is full, so it reads no further until a run ends.';

/** Polls watchers. A cursor is stored in the same write as the matches that it passed. */
@Injectable()
export class Poller {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly watchers: WatcherRegistry,
    private readonly queue: TriggerQueue,
    private readonly events: EventBus,
    private readonly history: TriggerHistory,
    private readonly jobs: Jobs,
    private readonly redactor: Redactor,
    private readonly logger: Logger,
  ) {
    jobs.work(POLL_TRIGGER, (id, stopping) => this.poll(id, stopping), { concurrency: 64, serverOnly: true });
  }

  private async poll(id: string, stopping: AbortSignal): Promise<void> {
    const before = await this.db.read.findOneBy(TriggerRow, { id, state: 'active' });
    if (!before) return;
    const definition = before.definition as WatcherTrigger;
    const watcher = this.watchers.of(definition);
    const intervalMs = watcher.intervalMs(definition);
    // With a full queue the cursor stays where it is, and the source keeps the matches until there is room.
    const full = (await this.queue.length(before)) >= MAX_QUEUED;
    const polled = full
      ? undefined
      : await untilAborted(
          watcher.poll(definition, before.watch_cursor).catch((error: unknown) => this.explain(id, error)),
          stopping,
        );

    await this.db.write(async (tx) => {
      const trigger = await this.db.read.findOneBy(TriggerRow, { id, epoch: before.epoch });
      if (!trigger) return;
      if (typeof polled === 'string') await this.noteFailure(tx, trigger, polled, intervalMs);
      else if (polled) await this.take(tx, trigger, polled, watcher.eventName);
      else await tx.update(TriggerRow, { id }, { reason: QUEUE_FULL });
      const now = this.clock.now();
      const atOnce = typeof polled === 'object' && polled.behind;
      await this.jobs.reschedule(
        tx,
        { name: POLL_TRIGGER, subject: id },
        atOnce ? now : now - (now % intervalMs) + intervalMs,
      );
    });
  }

  private async take(
    tx: Transaction,
    trigger: TriggerRow,
    { cursor, matches, skipped = [] }: Poll<unknown>,
    event_name: string,
  ): Promise<void> {
    await tx.update(
      TriggerRow,
      { id: trigger.id },
      { watch_cursor: cursor, failing_since: null, stale_since: null, reason: null },
    );
    if (trigger.stale_since !== null) await this.history.record(tx, trigger, { outcome: 'recovered' });
    for (const reason of skipped) await this.history.record(tx, trigger, { outcome: 'skipped', reason });
    for (const match of matches) {
      await this.queue.push(tx, trigger, { payload: match, event_depth: 0, ceiling: null });
      const payload = { ...match, workflow_id: trigger.owner_id, trigger_id: trigger.id };
      await this.events.emit(tx, { event_name, payload });
    }
  }

  private async noteFailure(
    tx: Transaction,
    trigger: TriggerRow,
    reason: string,
    intervalMs: number,
  ): Promise<void> {
    const now = this.clock.now();
    const failing_since = trigger.failing_since ?? now;
    const cameBack = await this.history.happenedSince(trigger, 'recovered', failing_since - DAY_MS);
    const patienceMs = cameBack ? STALE_AGAIN_AFTER_MS : STALE_AFTER_MS;
    const stale = now - failing_since >= Math.max(patienceMs, (STALE_AFTER_POLLS - 1) * intervalMs);
    await tx.update(
      TriggerRow,
      { id: trigger.id },
      { reason, failing_since, stale_since: stale ? failing_since : null },
    );
    if (!stale || trigger.stale_since !== null) return;
    await this.history.record(tx, trigger, { outcome: 'stale', reason });
    await this.history.alert(tx, trigger, 'trigger_stale', reason);
  }

  private explain(id: string, error: unknown): string {
    if (error instanceof PurserError) return this.redactor.text(error.message);
    this.logger.error('A watcher failed', { trigger_id: id, err: error });
    return "The watcher met an unexpected fault. The server's log has the details.";
  }
}
