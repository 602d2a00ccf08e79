import { Injectable } from '@nestjs/common';
import type { AgentSnapshot, Dropped, RiskTier } from '@purser/shared-types';
import { type FindOperator, In, Raw } from 'typeorm';
import { runActor } from '../../platform/auth/index.js';
import { Clock } from '../../platform/clock/index.js';
import { Settings } from '../../platform/config/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { Audit } from '../../safety/audit/index.js';
import { keyOf, type StepKey } from '../tool-calls/index.js';
import { AgentTurnRow, MessageRow } from './agent-loop.entities.js';
import { NO_USAGE } from './limits.js';
import { Toolbox } from './toolbox.js';

export interface NewTurn extends StepKey {
  agent: AgentSnapshot;
  ceiling: RiskTier;
  sessionId: string | null;
  opening: Pick<MessageRow, 'role' | 'text'>;
}

export interface Activation {
  active_skills: string[];
  refused: Dropped[];
  /** Tools that the agent or its skills name, and that this run may not use. */
  withheld_tools: Dropped[];
}

const MAX_ACTIVATED_SKILLS = 8;

/** Opens an agent's turn, and keeps track of which skills it has and what was dropped. */
@Injectable()
export class AgentTurns {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly toolbox: Toolbox,
    private readonly audit: Audit,
    private readonly settings: Settings,
  ) {}

  get(key: StepKey): Promise<AgentTurnRow> {
    return this.db.read.findOneByOrFail(AgentTurnRow, keyOf(key));
  }

  ofRuns(runIds: string[]): Promise<AgentTurnRow[]> {
    return this.db.read.findBy(AgentTurnRow, { run_id: In(runIds) });
  }

  /** A condition on a run's id: the agent had a turn in it. */
  runIdsOf(agentId: string): FindOperator<string> {
    return Raw((id) => `${id} IN (SELECT run_id FROM agent_turns WHERE agent_id = :agentId)`, {
      agentId,
    }) as FindOperator<string>;
  }

  async open(tx: Transaction, { agent, ceiling, sessionId, opening, ...key }: NewTurn): Promise<void> {
    const { skills, droppedSkills, droppedTools } = this.toolbox.equip(agent, agent.skill_ids, ceiling);
    const turn: AgentTurnRow = {
      ...key,
      agent_id: agent.id,
      session_id: sessionId,
      agent_def_snapshot: agent,
      model: this.settings.model?.name ?? null,
      effective_risk_tier: ceiling,
      active_skills: skills.map(({ id }) => id),
      dropped_skills: droppedSkills,
      dropped_tools: droppedTools,
      usage: NO_USAGE,
      active_ms: 0,
    };
    await tx.insert(AgentTurnRow, turn);
    const created_at = this.clock.now();
    await tx.insert(MessageRow, { ...key, turn: 0, ...opening, provider_state: null, created_at });
    const {
      agent_def_snapshot,
      session_id,
      usage,
      active_ms,
      run_id: runId,
      agent_id: subject,
      ...recorded
    } = turn;
    const details = { agent_version: agent.version, requested_risk_tier: agent.risk_tier_max, ...recorded };
    await this.audit.record(tx, {
      action: 'run.agent_started',
      actor: runActor(runId),
      runId,
      subject,
      details,
    });
  }

  /** Doing it twice is the same as doing it once. */
  activate(key: StepKey, skillIds: string[], ceiling: RiskTier): Promise<Activation> {
    return this.db.write(async (tx) => {
      const turn = await this.get(key);
      const agent = turn.agent_def_snapshot;
      let equipment = this.toolbox.equip(agent, turn.active_skills, ceiling);
      const refused: Dropped[] = [];
      for (const name of skillIds) {
        const widened = this.toolbox.equip(agent, [...equipment.skills.map(({ id }) => id), name], ceiling);
        if (widened.droppedSkills.length === 0 && widened.skills.length === equipment.skills.length) continue;
        const full = widened.skills.length > agent.skill_ids.length + MAX_ACTIVATED_SKILLS;
        const reason = full
          ? `A run can activate at most ${MAX_ACTIVATED_SKILLS} skills.`
          : this.toolbox.whyUndiscoverable(name, agent, ceiling);
        if (reason === undefined) equipment = widened;
        else refused.push({ name, reason });
      }

      const changes = {
        active_skills: equipment.skills.map(({ id }) => id),
        dropped_skills: mergeDropped(turn.dropped_skills, refused),
        dropped_tools: mergeDropped(turn.dropped_tools, equipment.droppedTools),
      };
      await tx.update(AgentTurnRow, keyOf(key), changes);
      const { run_id: runId, step_id } = key;
      const details = { step_id, ...changes };
      await this.audit.record(tx, {
        action: 'run.skills_activated',
        actor: runActor(runId),
        runId,
        subject: agent.id,
        details,
      });
      return { active_skills: changes.active_skills, refused, withheld_tools: equipment.droppedTools };
    });
  }
}

export function mergeDropped(...lists: Dropped[][]): Dropped[] {
  return [...new Map(lists.flat().map((dropped) => [dropped.name, dropped])).values()];
}
