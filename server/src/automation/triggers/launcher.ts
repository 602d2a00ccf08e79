import { Injectable } from '@nestjs/common';
import type { JsonObject, RiskTier } from '@purser/shared-types';
import { Runs, RunStarter } from '../../engine/runs/index.js';
import { Clock } from '../../platform/clock/index.js';
import type { Transaction } from '../../platform/database/index.js';
import { actorOf } from './describe-trigger.js';
import { TriggerHistory } from './trigger-history.js';
import { TriggerRow } from './trigger.entities.js';

export interface Occurrence {
  /** A trigger starts at most one run for each. Left out for what comes off the queue, which is taken once. */
  key?: string;
  payload: JsonObject;
  eventDepth?: number;
  ceiling?: RiskTier;
}

/** Starts a trigger's runs, one at a time. */
@Injectable()
export class Launcher {
  constructor(
    private readonly clock: Clock,
    private readonly starter: RunStarter,
    private readonly runs: Runs,
    private readonly history: TriggerHistory,
  ) {}

  async isBusy({ last_run_id }: TriggerRow): Promise<boolean> {
    return last_run_id !== null && this.runs.isOpen(last_run_id);
  }

  /** Joins the caller's write. It throws `idempotency_key_reused` for an occurrence that has had its run. */
  async launch(trigger: TriggerRow, { key, payload, eventDepth, ceiling }: Occurrence): Promise<void> {
    await this.starter.start({
      target: { kind: trigger.owner_kind, id: trigger.owner_id },
      origin: { source: trigger.definition.kind, test: false, parentCeiling: ceiling },
      actor: actorOf(trigger),
      payload,
      eventDepth,
      idempotencyKey: key,
      alongside: (tx, runId) => this.record(tx, trigger, runId),
    });
  }

  private async record(tx: Transaction, trigger: TriggerRow, run_id: string): Promise<void> {
    await tx.update(
      TriggerRow,
      { id: trigger.id },
      { last_run_id: run_id, last_fired_at: this.clock.now(), skips: 0 },
    );
    await this.history.record(tx, trigger, { outcome: 'fired', run_id });
  }
}
