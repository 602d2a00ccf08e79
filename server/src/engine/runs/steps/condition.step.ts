import { Injectable } from '@nestjs/common';
import type { ConditionStep } from '@purser/shared-types';
import { compileCondition, type Scope } from '../../../catalog/workflows/index.js';
import type { Transaction } from '../../../platform/database/index.js';
import { PurserError } from '../../../platform/errors/index.js';
import type { StepContext, StepProgress } from '../../tool-calls/index.js';
import type { RunRow, StepRow } from '../run.entities.js';
import type { StepRunner } from './step-runner.js';

interface Decided {
  if: string;
  result: boolean;
}

@Injectable()
export class ConditionRunner implements StepRunner<ConditionStep> {
  readonly kind = 'condition';

  /** Nothing counts as true but `true`: a price that is there is not a price that is low. */
  open(_tx: Transaction, _run: RunRow, step: ConditionStep, scope: Scope): Promise<Decided> {
    const result = compileCondition(step.if).evaluate(scope);
    if (typeof result === 'boolean') return Promise.resolve({ if: step.if, result });
    const message = `The condition "${step.if}" gave neither true nor false. Compare it with something.`;
    throw new PurserError('invalid', 'expression_failed', message);
  }

  advance(_context: StepContext, _step: ConditionStep, { input }: StepRow): Promise<StepProgress> {
    return Promise.resolve({ state: 'done', output: (input as Decided).result });
  }
}
