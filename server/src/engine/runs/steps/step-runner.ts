import type { WorkflowStep } from '@purser/shared-types';
import type { Scope } from '../../../catalog/workflows/index.js';
import type { Transaction } from '../../../platform/database/index.js';
import type { StepContext, StepProgress } from '../../tool-calls/index.js';
import type { RunRow, StepRow } from '../run.entities.js';

/** One kind of step. A `PurserError` from either method fails the step, and with it the run. */
export interface StepRunner<Step extends WorkflowStep = WorkflowStep> {
  readonly kind: Step['kind'];

  /**
   * Fills in the step's templates, stores what it will work from, and gives its input as people see it.
   * It shares a write with the end of the step before, so it must throw before it has written anything.
   */
  open(tx: Transaction, run: RunRow, step: Step, scope: Scope): Promise<unknown>;

  /** Does one unit of work, judging by rows alone. */
  advance(context: StepContext, step: Step, row: StepRow): Promise<StepProgress>;
}

/** Injects one runner for each kind. */
export const STEP_RUNNERS = Symbol('step runners');
