import { Injectable } from '@nestjs/common';
import { Agents } from '../../catalog/agents/index.js';
import { Clock, toTimestamp } from '../../platform/clock/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { codeOf } from '../../platform/errors/index.js';
import { Schedule } from './cron.js';
import { Launcher } from './launcher.js';
import { TriggerHistory } from './trigger-history.js';
import { TriggerStates } from './trigger-states.js';
import { TriggerRow } from './trigger.entities.js';

const MAX_ARCHIVED_SKIPS = 3;
const MAX_MISSED_COUNTED = 1000;

/** Fires `cron` and `once` triggers. One write moves the time on and starts the run, so a crash loses neither. */
@Injectable()
export class Timekeeper {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly agents: Agents,
    private readonly launcher: Launcher,
    private readonly states: TriggerStates,
    private readonly history: TriggerHistory,
  ) {}

  async tick(tx: Transaction, trigger: TriggerRow, due: number): Promise<void> {
    const { definition } = trigger;
    if (due > this.clock.now()) return this.states.fireAt(tx, trigger, due);
    if (definition.kind !== 'cron') return this.fireOnce(tx, trigger, due);

    const schedule = new Schedule(definition);
    const slot = await this.catchUp(tx, trigger, schedule, due);
    await this.states.fireAt(tx, trigger, schedule.next(this.clock.now()));
    if (await this.isArchived(trigger)) return this.skipArchived(tx, trigger);
    if (!(await this.launcher.isBusy(trigger))) return this.launch(tx, trigger, slot);
    const reason = 'The run before had not ended.';
    await this.history.record(tx, trigger, { outcome: 'skipped', reason, run_id: trigger.last_run_id });
  }

  /** Gives the latest time that has come. Those before it are recorded as missed, and never run. */
  private async catchUp(
    tx: Transaction,
    trigger: TriggerRow,
    schedule: Schedule,
    due: number,
  ): Promise<number> {
    const slots = [due];
    for (
      let next = schedule.next(due);
      next !== null && next <= this.clock.now();
      next = schedule.next(next)
    ) {
      if (slots.push(next) > MAX_MISSED_COUNTED) break;
    }
    const uncounted = slots.length > MAX_MISSED_COUNTED;
    const latest = slots.pop() ?? due;
    if (slots.length > 0) {
      const until = uncounted ? 'on, too often to count' : `to ${toTimestamp(slots.at(-1) ?? due)}`;
      const reason = `Purser was not running at its times from ${toTimestamp(due)} ${until}.`;
      await this.history.record(tx, trigger, { outcome: 'missed', reason, count: slots.length });
    }
    return uncounted ? this.clock.now() : latest;
  }

  /** However late. An agent that has nothing else to wait for is a reminder, and then archives itself. */
  private async fireOnce(tx: Transaction, trigger: TriggerRow, due: number): Promise<void> {
    await this.states.disarm(tx, trigger, 'done', null);
    if (await this.isArchived(trigger)) {
      return this.history.record(tx, trigger, { outcome: 'skipped', reason: 'The agent is archived.' });
    }
    await this.launch(tx, trigger, due);
    const { owner_kind, owner_id } = trigger;
    const all = await this.db.read.findBy(TriggerRow, { owner_kind, owner_id });
    if (owner_kind === 'agent' && all.every(({ state }) => state === 'done'))
      await this.agents.retire(tx, owner_id);
  }

  private async launch(tx: Transaction, trigger: TriggerRow, slot: number): Promise<void> {
    const payload = { scheduled_at: toTimestamp(slot), fired_at: toTimestamp(this.clock.now()) };
    try {
      await this.launcher.launch(trigger, { key: payload.scheduled_at, payload });
    } catch (error) {
      if (codeOf(error) !== 'idempotency_key_reused') throw error;
      const reason = 'This time had its run before the clock was set back.';
      await this.history.record(tx, trigger, { outcome: 'skipped', reason });
    }
  }

  private async skipArchived(tx: Transaction, trigger: TriggerRow): Promise<void> {
    const skips = trigger.skips + 1;
    await tx.update(TriggerRow, { id: trigger.id }, { skips });
    await this.history.record(tx, trigger, { outcome: 'skipped', reason: 'The agent is archived.' });
    if (skips < MAX_ARCHIVED_SKIPS) return;
    const reason = `The agent was archived ${MAX_ARCHIVED_SKIPS} times in a row when it was due. Restore it to arm this again.`;
    await this.history.record(tx, trigger, { outcome: 'deactivated', reason });
    await this.states.disarm(tx, trigger, 'inactive', reason);
  }

  private async isArchived({ owner_kind, owner_id }: TriggerRow): Promise<boolean> {
    return owner_kind === 'agent' && (await this.agents.get(owner_id)).archived_at !== null;
  }
}
