import { Injectable } from '@nestjs/common';
import type { TriggerPreview, WorkflowTrigger } from '@purser/shared-types';
import { WorkflowValidator } from '../../catalog/workflows/index.js';
import { Clock, toTimestamp } from '../../platform/clock/index.js';
import { Schedule } from './cron.js';

const TIMES_SHOWN = 5;
const PATH_OF_TRIGGER = /^triggers\[0\]\.?/;

/** Says what saving a trigger would come to, and saves nothing. */
@Injectable()
export class TriggerPreviews {
  constructor(
    private readonly validator: WorkflowValidator,
    private readonly clock: Clock,
  ) {}

  /** It is judged as the one trigger of a workflow, so these rules cannot drift from those of a save. */
  async preview(sent: unknown): Promise<TriggerPreview> {
    const { draft, errors: all } = await this.validator.validate({ triggers: [sent] });
    const errors = all
      .filter(({ path }) => PATH_OF_TRIGGER.test(path))
      .map((error) => ({ ...error, path: error.path.replace(PATH_OF_TRIGGER, '') }));
    if (errors.length > 0) return { valid: false, errors, next_fire_times: [] };

    const times = nextTimes(draft.triggers?.[0] as WorkflowTrigger, this.clock.now());
    return { valid: true, errors, next_fire_times: times.map((time) => toTimestamp(time)) };
  }
}

function nextTimes(trigger: WorkflowTrigger, now: number): number[] {
  if (trigger.kind === 'once') return [Date.parse(trigger.fire_at)];
  if (trigger.kind !== 'cron') return [];
  const schedule = new Schedule(trigger);
  const times: number[] = [];
  while (times.length < TIMES_SHOWN) {
    const time = schedule.next(times.at(-1) ?? now);
    if (time === null) break;
    times.push(time);
  }
  return times;
}
