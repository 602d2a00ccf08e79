import { Injectable } from '@nestjs/common';
import type { FundMove, JsonObject, ToolCallStep } from '@purser/shared-types';
import { ToolRegistry } from '../../../catalog/tools/index.js';
import { render, type Scope } from '../../../catalog/workflows/index.js';
import type { Transaction } from '../../../platform/database/index.js';
import type { HoldingCheck } from '../../../safety/fund-confirm/index.js';
import type { StepContext, StepProgress } from '../../tool-calls/index.js';
import type { RunRow, StepRow } from '../run.entities.js';
import { type CallEnd, SingleCall, stepFailure } from './single-call.js';
import type { StepRunner } from './step-runner.js';

@Injectable()
export class ToolCallRunner implements StepRunner<ToolCallStep> {
  readonly kind = 'tool_call';

  constructor(
    private readonly call: SingleCall,
    private readonly tools: ToolRegistry,
  ) {}

  open(tx: Transaction, run: RunRow, { id, tool, input = {} }: ToolCallStep, scope: Scope): Promise<unknown> {
    return this.call.open(tx, { run_id: run.id, step_id: id }, tool, render(input, scope));
  }

  advance(context: StepContext, step: ToolCallStep, row: StepRow): Promise<StepProgress> {
    return this.call.advance(context, outputOf, this.holdingCheck(step, row.input as JsonObject));
  }

  private holdingCheck(
    { tool, position_check }: ToolCallStep,
    { account }: JsonObject,
  ): HoldingCheck | undefined {
    const of = this.tools.inspect(tool)?.set === 'perps' ? 'positions' : 'balances';
    return position_check && { ...position_check, of, account: typeof account === 'string' ? account : null };
  }
}

function outputOf({ ok, result, error }: CallEnd): unknown {
  if (ok) return result;
  if (error) throw stepFailure(error);
  const { status, reason } = result as Pick<FundMove, 'status' | 'reason'>;
  // While its run lives, only the position check cancels a move.
  if (status === 'cancelled') return { skipped: true, reason };
  const what = status === 'rejected' ? 'was rejected' : status;
  throw stepFailure({
    code: `fund_move_${status}`,
    message: `The fund move ${what}. ${reason ?? ''}`.trim(),
  });
}
