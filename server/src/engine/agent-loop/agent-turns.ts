import { Injectable } from '@nestjs/common';
import type { AgentSnapshot, Dropped, RiskTier, RunInput, TriggerSource } from '@purser/shared-types';
import { In } from 'typeorm';
import { runActor } from '../../platform/auth/index.js';
import { Clock, toTimestamp } from '../../platform/clock/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { Audit } from '../../safety/audit/index.js';
import { AgentTurnRow, keyOf, MessageRow, type TurnKey } from './agent-loop.entities.js';
import { NO_USAGE } from './limits.js';
import { Toolbox } from './toolbox.js';

export interface NewTurn extends TurnKey {
  agent: AgentSnapshot;
  ceiling: RiskTier;
  input: RunInput | null;
  triggerSource: TriggerSource;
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
  ) {}

  get(key: TurnKey): Promise<AgentTurnRow> {
    return this.db.read.findOneByOrFail(AgentTurnRow, keyOf(key));
  }

  ofRuns(runIds: string[]): Promise<AgentTurnRow[]> {
    return this.db.read.findBy(AgentTurnRow, { run_id: In(runIds) });
  }

  async open(
    tx: Transaction,
    { agent, ceiling, input, triggerSource, ...key }: NewTurn,
  ): Promise<AgentTurnRow> {
    const { skills, droppedSkills, droppedTools } = this.toolbox.equip(agent, agent.skill_ids, ceiling);
    const turn: AgentTurnRow = {
      ...key,
      agent_id: agent.id,
      agent_def_snapshot: agent,
      effective_risk_tier: ceiling,
      active_skills: skills.map(({ id }) => id),
      dropped_skills: droppedSkills,
      dropped_tools: droppedTools,
      usage: NO_USAGE,
      active_ms: 0,
    };
    await tx.insert(AgentTurnRow, turn);
    const created_at = this.clock.now();
    const opening = openingMessage(input, triggerSource, created_at);
    await tx.insert(MessageRow, { ...key, turn: 0, ...opening, provider_state: null, created_at });
    return turn;
  }

  /** Doing it twice is the same as doing it once. */
  activate(key: TurnKey, skillIds: string[], ceiling: RiskTier): Promise<Activation> {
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

function openingMessage(
  input: RunInput | null,
  source: TriggerSource,
  now: number,
): Pick<MessageRow, 'role' | 'text'> {
  if (input !== null)
    return { role: 'user', text: typeof input === 'string' ? input : JSON.stringify(input) };
  const how = source === 'manual' ? 'started by hand' : `started by a "${source}" trigger`;
  return {
    role: 'trigger',
    text: `This run was ${how} at ${toTimestamp(now)}, with no input. Follow your instructions.`,
  };
}
