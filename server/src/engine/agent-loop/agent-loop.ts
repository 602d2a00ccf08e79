import { Injectable } from '@nestjs/common';
import { Clock, withDeadline } from '../../platform/clock/index.js';
import { Database } from '../../platform/database/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { effectiveTier, lowestTier } from '../../safety/policy/index.js';
import { keyOf, type StepContext, type StepProgress, ToolCaller, ToolCalls } from '../tool-calls/index.js';
import { AgentTurnRow, MessageRow } from './agent-loop.entities.js';
import { addUsage, assertRoomFor, limitReached, NO_USAGE, remainingMs } from './limits.js';
import { ModelCaller } from './model-caller.js';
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
      return this.asUnit(step, turn, ({ ceiling, equipment, deadline, charge }) =>
        this.tools.call(step, call, {
          ceiling,
          agentId: turn.agent_id,
          allowedTools: equipment.allowed,
          deadline,
          alongside: (tx) => charge(tx, { tool_calls: 1 }),
        }),
      );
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
    if (last?.role !== 'assistant' || (await this.calls.anyIn(last))) return undefined;
    // After tool calls there may be nothing left to say. With neither, the run has done nothing at all.
    if (last.text.trim() !== '' || turn.usage.tool_calls > 0) return last.text;
    throw new PurserError(
      'upstream',
      'model_reply_empty',
      'The model replied with no text and no tool call.',
    );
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
    const charge: Unit['charge'] = async (tx, usage) => {
      await tx.update(AgentTurnRow, keyOf(turn), {
        usage: addUsage(turn.usage, { ...NO_USAGE, ...usage }),
        active_ms: turn.active_ms + Math.max(0, this.clock.now() - startedAt),
      });
    };
    const equipment = this.toolbox.equip(agent, turn.active_skills, ceiling);
    return withDeadline(remainingMs(turn), limitReached('timeout_seconds', agent.limits), (deadline) =>
      work({ step, turn, ceiling, equipment, deadline, charge }),
    );
  }
}
