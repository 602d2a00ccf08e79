import { Injectable } from '@nestjs/common';
import {
  type BuildEventData,
  type BuildEventType,
  type FieldMessage,
  TERMINAL_BUILD_EVENTS,
} from '@purser/shared-types';
import { Clock } from '../../platform/clock/index.js';
import { Redactor } from '../../platform/config/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { EventStreams } from '../../platform/events/index.js';
import { BuildRow } from './build.entity.js';

/** Writes a build's events, and its end. Its stream is named by its id. */
@Injectable()
export class WorkLog {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly streams: EventStreams,
    private readonly redactor: Redactor,
  ) {}

  /** Does `work` in one write, unless the build has ended. So nothing is saved after a person has stopped it. */
  whileBuilding(id: string, work: (tx: Transaction) => Promise<void>): Promise<void> {
    return this.db.write(async (tx) => {
      if (await tx.update(BuildRow, { id, status: 'building' }, { status: 'building' })) await work(tx);
    });
  }

  emit<Type extends BuildEventType>(
    tx: Transaction,
    id: string,
    type: Type,
    data: BuildEventData[Type],
  ): Promise<void> {
    const closes = TERMINAL_BUILD_EVENTS.includes(type);
    return this.streams.append(tx, id, { type, data: { build_id: id, ...data }, closes });
  }

  async commit(
    tx: Transaction,
    { id, thread_id }: BuildRow,
    commit: BuildEventData['workflow.commit'],
  ): Promise<void> {
    const { attempt, workflow, ...outcome } = commit;
    await this.end(tx, id, { status: 'committed', version: workflow.version, ...outcome });
    await tx.update(BuildRow, { thread_id }, { workflow_id: workflow.id });
    await this.emit(tx, id, 'workflow.commit', commit);
  }

  async ask(tx: Transaction, id: string, text: string, proposal_id: string | null = null): Promise<void> {
    await this.end(tx, id, { status: 'asked', reply: text, proposal_id });
    await this.emit(tx, id, 'assistant.message', { text, proposal_id });
  }

  async rollBack(tx: Transaction, id: string, reason: string, errors: FieldMessage[] = []): Promise<void> {
    await this.end(tx, id, { status: 'rolled_back', reply: reason });
    await this.emit(tx, id, 'workflow.rollback', { reason, errors });
  }

  private async end(tx: Transaction, id: string, outcome: Partial<BuildRow>): Promise<void> {
    await tx.update(BuildRow, { id }, { ...this.redactor.json(outcome), finished_at: this.clock.now() });
  }
}
