import { Injectable } from '@nestjs/common';
import type { Actor, RunError } from '@purser/shared-types';
import { In } from 'typeorm';
import { runActor } from '../../platform/auth/index.js';
import { Clock } from '../../platform/clock/index.js';
import { Redactor } from '../../platform/config/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { RunEvents } from '../../platform/events/index.js';
import { Hook } from '../../platform/hooks/index.js';
import { Jobs } from '../../platform/jobs/index.js';
import { Audit } from '../../safety/audit/index.js';
import { ADVANCE_RUN, FundMoves } from '../../safety/fund-confirm/index.js';
import { ToolCalls } from '../tool-calls/index.js';
import { outputOf } from './run-view.js';
import { OPEN_STATUSES, RunRow, StepRow } from './run.entities.js';

export type Ending =
  { status: 'completed' } | { status: 'failed'; error: RunError } | { status: 'cancelled'; actor: Actor };

/** The one way in which a run ends, which is why its stream has exactly one terminal event. */
@Injectable()
export class RunFinisher {
  readonly finished = new Hook<Readonly<RunRow>>();

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly moves: FundMoves,
    private readonly calls: ToolCalls,
    private readonly events: RunEvents,
    private readonly audit: Audit,
    private readonly redactor: Redactor,
    private readonly jobs: Jobs,
  ) {}

  /** False if the run had ended already. */
  async finish(tx: Transaction, runId: string, ending: Ending): Promise<boolean> {
    const { status } = ending;
    const error = ending.status === 'failed' ? this.redactor.json(ending.error) : null;
    const end = { status, error, finished_at: this.clock.now() };
    if (!(await tx.update(RunRow, { id: runId, status: In(OPEN_STATUSES) }, end))) return false;

    const actor = ending.status === 'cancelled' ? ending.actor : runActor(runId);
    if (status !== 'completed') {
      await this.moves.callOff(tx, runId, {
        actor,
        reason: status === 'failed' ? 'Its run failed.' : 'Its run was cancelled.',
      });
      await this.calls.close(tx, runId);
    }
    for (const { step_id, kind } of await this.db.read.findBy(StepRow, {
      run_id: runId,
      status: 'running',
    })) {
      await tx.update(StepRow, { run_id: runId, step_id }, end);
      await this.events.emit(tx, runId, 'workflow:step', { step_id, kind, status });
    }
    await this.announce(tx, runId, ending);
    await this.audit.record(tx, { action: `run.${status}`, actor, runId, details: error ? { error } : {} });
    await this.jobs.discard(tx, { name: ADVANCE_RUN, subject: runId });
    await this.finished.tell(tx, await this.db.read.findOneByOrFail(RunRow, { id: runId }));
    return true;
  }

  private async announce(tx: Transaction, runId: string, ending: Ending): Promise<void> {
    switch (ending.status) {
      case 'completed': {
        const output = outputOf(await this.db.read.findBy(StepRow, { run_id: runId }));
        return this.events.emit(tx, runId, 'workflow:completed', { output });
      }
      case 'failed':
        return this.events.emit(tx, runId, 'workflow:failed', { error: ending.error });
      case 'cancelled':
        return this.events.emit(tx, runId, 'workflow:cancelled', {
          reason: `Cancelled by ${ending.actor.name}.`,
        });
    }
  }
}
