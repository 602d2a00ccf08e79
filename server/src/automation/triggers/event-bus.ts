import { Injectable } from '@nestjs/common';
import type { Actor, EventDelivery, EventInput, PublishedEvent, RiskTier } from '@purser/shared-types';
import { Clock, HOUR_MS } from '../../platform/clock/index.js';
import { Redactor } from '../../platform/config/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { Audit } from '../../safety/audit/index.js';
import { fingerprintOf } from './describe-trigger.js';
import { TriggerHistory } from './trigger-history.js';
import { MAX_QUEUED, TriggerQueue } from './trigger-queue.js';
import { TriggerRow } from './trigger.entities.js';

/** Where an event comes from, if from a run. */
export interface Cause {
  /** How many events led to that run. */
  depth?: number;
  /** For an event that a tool published: no run that it starts may go higher. */
  ceiling?: RiskTier;
  /** A definition is not told of its own run's end, which would start it again. */
  except?: Pick<TriggerRow, 'owner_kind' | 'owner_id'>;
}

interface Refusal {
  outcome: 'skipped' | 'dropped';
  reason: string;
}

const MAX_EVENT_DEPTH = 5;

/** Hands each event to the triggers that listen for its name. */
@Injectable()
export class EventBus {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly queue: TriggerQueue,
    private readonly history: TriggerHistory,
    private readonly audit: Audit,
    private readonly redactor: Redactor,
  ) {}

  /** For a person's or a tool's event, which is audited. */
  publish(event: EventInput, actor: Actor, cause?: Cause): Promise<PublishedEvent> {
    return this.db.write(async (tx) => {
      const deliveries = await this.emit(tx, event, cause);
      const runId = actor.kind === 'run' ? actor.id : undefined;
      await this.audit.record(tx, {
        action: 'event.published',
        actor,
        runId,
        subject: event.event_name,
        details: { deliveries },
      });
      return { event_name: event.event_name, deliveries };
    });
  }

  hasListeners(event_name: string): Promise<boolean> {
    return this.db.read.existsBy(TriggerRow, { fingerprint: fingerprintOf({ kind: 'event', event_name }) });
  }

  /** For Purser's own events, in the write that causes them. */
  async emit(
    tx: Transaction,
    { event_name, payload = {} }: EventInput,
    cause: Cause = {},
  ): Promise<EventDelivery[]> {
    const { depth = 0, ceiling = null, except } = cause;
    const where = { fingerprint: fingerprintOf({ kind: 'event', event_name }) };
    const deliveries: EventDelivery[] = [];
    for (const trigger of await this.db.read.find(TriggerRow, { where, order: { id: 'ASC' } })) {
      if (trigger.owner_kind === except?.owner_kind && trigger.owner_id === except.owner_id) continue;
      const refusal = await this.refuse(tx, trigger, depth);
      if (!refusal)
        await this.queue.push(tx, trigger, {
          payload: this.redactor.json(payload),
          event_depth: depth + 1,
          ceiling,
        });
      deliveries.push({ trigger_id: trigger.id, ...(refusal ?? { outcome: 'queued', reason: null }) });
    }
    return deliveries;
  }

  /** Records why a trigger does not take an event. Gives nothing if it does. */
  private async refuse(tx: Transaction, trigger: TriggerRow, depth: number): Promise<Refusal | undefined> {
    const refusal = await this.whyNot(trigger, depth);
    if (!refusal) return undefined;
    if (
      refusal.outcome === 'dropped' &&
      !(await this.history.happenedSince(trigger, 'dropped', this.clock.now() - HOUR_MS))
    ) {
      await this.history.alert(tx, trigger, 'events_dropped', refusal.reason);
    }
    await this.history.record(tx, trigger, refusal);
    return refusal;
  }

  private async whyNot(trigger: TriggerRow, depth: number): Promise<Refusal | undefined> {
    if (trigger.state !== 'active')
      return {
        outcome: 'skipped',
        reason: `The trigger is ${trigger.state}. ${trigger.reason ?? ''}`.trim(),
      };
    if (depth >= MAX_EVENT_DEPTH) {
      return {
        outcome: 'skipped',
        reason: `A chain of events stops at its depth limit of ${MAX_EVENT_DEPTH}.`,
      };
    }
    if ((await this.queue.length(trigger)) < MAX_QUEUED) return undefined;
    return {
      outcome: 'dropped',
      reason: `Its queue is full: ${MAX_QUEUED} events wait for the run before them to end.`,
    };
  }
}
