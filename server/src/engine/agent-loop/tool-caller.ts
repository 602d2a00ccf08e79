import { Injectable } from '@nestjs/common';
import { ToolGateway } from '../../catalog/tools/index.js';
import { RunContext } from '../../platform/run-context/index.js';
import type { ToolCallRow } from './agent-loop.entities.js';
import type { StepContext, StepProgress } from './step-context.js';
import { ToolCalls } from './tool-calls.js';
import type { Unit } from './unit.js';

/** One tool call, through the gateway. */
@Injectable()
export class ToolCaller {
  constructor(
    private readonly gateway: ToolGateway,
    private readonly calls: ToolCalls,
    private readonly context: RunContext,
  ) {}

  async call({ step, ceiling, equipment, signal, charge }: Unit, call: ToolCallRow): Promise<StepProgress> {
    const { runId, stepId, triggerSource, test, commit, suspend } = step;
    const scope = { runId, stepId, triggerSource, test, ceiling, allowedTools: equipment.allowed };
    const request = {
      id: call.id,
      tool: call.tool,
      arguments: call.arguments,
      interrupted: call.status === 'started',
    };
    await commit((tx) => this.calls.begin(tx, call));

    const outcome = await this.context.enter(scope, () =>
      this.gateway.call(request, signal, {
        commit,
        finished: async (tx, finished) => {
          await charge(tx, { tool_calls: 1 });
          if (finished.status !== 'waiting') return this.calls.finish(tx, call, finished);
          await this.calls.waitFor(tx, call, finished.fundMoveId);
          await suspend(tx);
        },
      }),
    );
    return { state: outcome.status === 'waiting' ? 'waiting' : 'working' };
  }

  /** Gives a call that proposed a fund move its result, from the ledger. */
  async resume({ commit, suspend }: StepContext, call: ToolCallRow): Promise<StepProgress> {
    const result = await commit(async (tx) => {
      const known = await this.calls.resultOfMove(call);
      await (known ? this.calls.finish(tx, call, known) : suspend(tx));
      return known;
    });
    return { state: result ? 'working' : 'waiting' };
  }
}
