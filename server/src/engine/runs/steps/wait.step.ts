import { Injectable } from '@nestjs/common';
import type { Timestamp, WaitStep } from '@purser/shared-types';
import { Clock, SECOND_MS, toTimestamp } from '../../../platform/clock/index.js';
import type { Transaction } from '../../../platform/database/index.js';
import { Jobs } from '../../../platform/jobs/index.js';
import { ADVANCE_RUN } from '../../../safety/fund-confirm/index.js';
import type { StepContext, StepProgress } from '../../tool-calls/index.js';
import type { RunRow, StepRow } from '../run.entities.js';
import type { StepRunner } from './step-runner.js';

interface Wait {
  seconds: number;
  until: Timestamp;
}

@Injectable()
export class WaitRunner implements StepRunner<WaitStep> {
  readonly kind = 'wait';

  constructor(
    private readonly clock: Clock,
    private readonly jobs: Jobs,
  ) {}

  open(_tx: Transaction, _run: RunRow, { seconds }: WaitStep): Promise<Wait> {
    return Promise.resolve({ seconds, until: toTimestamp(this.clock.now() + seconds * SECOND_MS) });
  }

  async advance(
    { runId, commit, suspend }: StepContext,
    _step: WaitStep,
    { input }: StepRow,
  ): Promise<StepProgress> {
    const until = Date.parse((input as Wait).until);
    if (this.clock.now() >= until) return { state: 'done', output: null };
    await commit(async (tx) => {
      await suspend(tx);
      await this.jobs.enqueue(tx, { name: ADVANCE_RUN, subject: runId }, until);
    });
    return { state: 'waiting' };
  }
}
