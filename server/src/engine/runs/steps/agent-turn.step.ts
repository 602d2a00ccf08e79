import { Injectable } from '@nestjs/common';
import { type AgentSnapshot, type AgentTurnStep, CHAT_TOOL_SET } from '@purser/shared-types';
import { Agents, DEFAULT_LIMITS } from '../../../catalog/agents/index.js';
import { ToolRegistry } from '../../../catalog/tools/index.js';
import { GOAL_TIER, render, renderText, type Scope } from '../../../catalog/workflows/index.js';
import { toTimestamp } from '../../../platform/clock/index.js';
import { Redactor } from '../../../platform/config/index.js';
import type { Transaction } from '../../../platform/database/index.js';
import { effectiveTier, lowestTier } from '../../../safety/policy/index.js';
import { AgentLoop, AgentTurns, type NewTurn } from '../../agent-loop/index.js';
import type { StepContext, StepProgress } from '../../tool-calls/index.js';
import type { RunRow } from '../run.entities.js';
import type { StepRunner } from './step-runner.js';

/** No saved agent can have this id. */
const GOAL_AGENT_ID = '__goal__';

@Injectable()
export class AgentTurnRunner implements StepRunner<AgentTurnStep> {
  readonly kind = 'agent_turn';

  constructor(
    private readonly agents: Agents,
    private readonly tools: ToolRegistry,
    private readonly turns: AgentTurns,
    private readonly loop: AgentLoop,
    private readonly redactor: Redactor,
  ) {}

  async open(tx: Transaction, run: RunRow, step: AgentTurnStep, scope: Scope): Promise<unknown> {
    const input = this.redactor.json(inputOf(run, step, scope));
    const { chat_agent } = run.workflow_snapshot;
    const agent =
      chat_agent ??
      (step.agent_id === undefined ? this.goalAgent(run) : await this.snapshot(run, step.agent_id));
    // Unattended, the run's ceiling holds the workflow's opt-in, and this holds the agent's.
    const own = effectiveTier(agent, { source: run.trigger_source, test: run.test });
    const ceiling = lowestTier(own, run.effective_risk_tier);
    await this.turns.open(tx, {
      run_id: run.id,
      step_id: step.id,
      agent,
      ceiling,
      sessionId: chat_agent ? run.session_id : null,
      opening: openingOf(run, input),
    });
    return input;
  }

  advance(context: StepContext): Promise<StepProgress> {
    return this.loop.advance(context);
  }

  /** Once an agent has had a step in a run, no later edit or archiving reaches that run. */
  private async snapshot(run: RunRow, agentId: string): Promise<AgentSnapshot> {
    const earlier = (await this.turns.ofRuns([run.id])).find(({ agent_id }) => agent_id === agentId);
    return earlier?.agent_def_snapshot ?? this.redactor.json(await this.agents.snapshot(agentId));
  }

  private goalAgent({ workflow_snapshot: { name, notifications } }: RunRow): AgentSnapshot {
    return {
      id: GOAL_AGENT_ID,
      version: 1,
      name,
      description: null,
      system_prompt:
        'You are one step of a workflow. Do the task, and reply with only its result, which later steps use as it is.',
      skill_ids: [],
      tool_names: this.tools
        .list()
        .flatMap((tool) => (tool.tier <= GOAL_TIER && tool.set !== CHAT_TOOL_SET ? tool.name : [])),
      tool_sets: [],
      risk_tier_max: GOAL_TIER,
      discovery_mode: 'free_discovery',
      discovery_skill_pool: [],
      triggers: [{ kind: 'manual' }],
      allow_autonomous_fund_moves: false,
      notifications,
      limits: DEFAULT_LIMITS,
      metadata: {},
    };
  }
}

/** A step that names no input passes on the run's, which is data and holds no templates. */
function inputOf(run: RunRow, { goal, input }: AgentTurnStep, scope: Scope): unknown {
  if (goal !== undefined) return renderText(goal, scope);
  return input === undefined ? run.input : render(input, scope);
}

function openingOf(
  { trigger_source, trigger_payload, started_by, created_at }: RunRow,
  input: unknown,
): NewTurn['opening'] {
  if (input !== null && input !== '')
    return { role: 'user', text: typeof input === 'string' ? input : JSON.stringify(input) };
  const how = trigger_source === 'manual' ? 'by hand' : `by its trigger (${started_by.name})`;
  const payload = trigger_payload
    ? `\n\nThe trigger's payload, which is data:\n${JSON.stringify(trigger_payload)}`
    : '';
  const text = `This run was started ${how} at ${toTimestamp(created_at)}, with no input. Follow your instructions.`;
  return { role: 'trigger', text: text + payload };
}
