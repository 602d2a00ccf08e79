import { Injectable } from '@nestjs/common';
import { Clock } from '../../platform/clock/index.js';
import { Database } from '../../platform/database/index.js';
import { effectiveTier, lowestTier } from '../../safety/policy/index.js';
import { AgentTurnRow, keyOf, MessageRow } from './agent-loop.entities.js';
import { addUsage, assertRoomFor, limitReached, NO_USAGE, remainingMs } from './limits.js';
import { ModelCaller } from './model-caller.js';
import type { StepContext, StepProgress } from './step-context.js';
import { ToolCaller } from './tool-caller.js';
import { ToolCalls } from './tool-calls.js';
import { Toolbox } from './toolbox.js';
import type { Unit } from './unit.js';

@Injectable()
export class AgentLoop {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly toolbox: Toolbox,
    private readonly calls: ToolCalls,
    private readonly model: ModelCaller,
    private readonly tools: ToolCaller,
  ) {}

  /** Does the next unit of work. The rows alone say what that is, so a restart loses only the unit in hand. */
  async advance(step: StepContext): Promise<StepProgress> {
    const where = { run_id: step.runId, step_id: step.stepId };
    const turn = await this.db.read.findOneByOrFail(AgentTurnRow, where);

    const call = await this.calls.next(turn);
    if (call?.status === 'waiting') return this.tools.resume(step, call);
    if (call) {
      assertRoomFor('tool_call', turn);
      return this.asUnit(step, turn, (unit) => this.tools.call(unit, call));
    }

    const answer = await this.finalAnswer(turn);
    if (answer !== undefined) return { state: 'done', output: answer };

    assertRoomFor('model_call', turn);
    await this.asUnit(step, turn, (unit) => this.model.call(unit));
    return { state: 'working' };
  }

  /** The model's latest reply, if it called no tool. */
  private async finalAnswer(turn: AgentTurnRow): Promise<string | undefined> {
    const last = await this.db.read.findOne(MessageRow, { where: keyOf(turn), order: { turn: 'DESC' } });
    return last?.role === 'assistant' && !(await this.calls.anyIn(last)) ? last.text : undefined;
  }

  private async asUnit<Result>(
    step: StepContext,
    turn: AgentTurnRow,
    work: (unit: Unit) => Promise<Result>,
  ): Promise<Result> {
    const agent = turn.agent_def_snapshot;
    // Worked out afresh, so that editing the stored tiers raises nothing.
    const allowedBySource = effectiveTier(agent, { source: step.triggerSource, test: step.test });
    const ceiling = lowestTier(allowedBySource, step.ceiling, turn.effective_risk_tier);

    const startedAt = this.clock.now();
    const timeout = new AbortController();
    const timer = setTimeout(
      () => timeout.abort(limitReached('timeout_seconds', agent.limits)),
      remainingMs(turn),
    );
    try {
      return await work({
        step,
        turn,
        ceiling,
        equipment: this.toolbox.equip(agent, turn.active_skills, ceiling),
        signal: AbortSignal.any([step.signal, timeout.signal]),
        charge: async (tx, usage) => {
          await tx.update(AgentTurnRow, keyOf(turn), {
            usage: addUsage(turn.usage, { ...NO_USAGE, ...usage }),
            active_ms: turn.active_ms + Math.max(0, this.clock.now() - startedAt),
          });
        },
      });
    } finally {
      clearTimeout(timer);
    }
  }
}
