import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type Actor, ADHOC_STEP_ID, type AgentSnapshot, type RunInput } from '@purser/shared-types';
import { Agents } from '../../catalog/agents/index.js';
import { Clock } from '../../platform/clock/index.js';
import { Redactor } from '../../platform/config/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { RunEvents } from '../../platform/events/index.js';
import { newId } from '../../platform/ids/index.js';
import { Jobs } from '../../platform/jobs/index.js';
import { Audit } from '../../safety/audit/index.js';
import { ADVANCE_RUN } from '../../safety/fund-confirm/index.js';
import { effectiveTier, lowestTier, type RunOrigin } from '../../safety/policy/index.js';
import { type AgentTurnRow, AgentTurns } from '../agent-loop/index.js';
import { RunRow, StepRow } from './run.entities.js';

export interface AgentRunRequest {
  agentId: string;
  input?: RunInput;
  origin: RunOrigin;
  actor: Actor;
  /** The same actor, agent and key give the same run again. */
  idempotencyKey?: string;
}

@Injectable()
export class RunStarter {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly agents: Agents,
    private readonly turns: AgentTurns,
    private readonly events: RunEvents,
    private readonly audit: Audit,
    private readonly jobs: Jobs,
    private readonly redactor: Redactor,
  ) {}

  /** Gives the run's id. The agent is snapshotted in the same write, so no later edit can reach the run. */
  start(request: AgentRunRequest): Promise<string> {
    const { agentId, origin, actor } = request;
    const blank = typeof request.input === 'string' && request.input.trim() === '';
    const input = blank ? null : this.redactor.json(request.input ?? null);
    const idempotency_key = scopedKey(request);

    return this.db.write(async (tx) => {
      const earlier = idempotency_key && (await this.db.read.findOneBy(RunRow, { idempotency_key }));
      if (earlier) return replay(earlier, input, origin);

      const agent = this.redactor.json(await this.agents.snapshot(agentId));
      const run: RunRow = {
        id: newId('run'),
        status: 'queued',
        agent_id: agent.id,
        workflow_id: null,
        workflow_snapshot: { steps: [{ id: ADHOC_STEP_ID, kind: 'agent_turn', agent_id: agent.id }] },
        trigger_source: origin.source,
        test: origin.test,
        started_by: actor,
        input,
        error: null,
        requested_risk_tier: lowestTier(agent.risk_tier_max),
        effective_risk_tier: effectiveTier(agent, origin),
        idempotency_key,
        lease_epoch: 0,
        created_at: this.clock.now(),
        finished_at: null,
      };
      await tx.insert(RunRow, run);
      const { trigger_source, test, requested_risk_tier, effective_risk_tier } = run;
      await this.events.emit(tx, run.id, 'workflow:started', { trigger_source, test, effective_risk_tier });

      const { active_skills, dropped_skills, dropped_tools } = await this.openStep(tx, run, agent);
      await this.audit.record(tx, {
        action: 'run.started',
        actor,
        runId: run.id,
        subject: agent.id,
        details: {
          ...{ agent_version: agent.version, trigger_source, test, requested_risk_tier, effective_risk_tier },
          ...{ active_skills, dropped_skills, dropped_tools },
        },
      });
      await this.jobs.enqueue(tx, { name: ADVANCE_RUN, subject: run.id });
      return run.id;
    });
  }

  private async openStep(tx: Transaction, run: RunRow, agent: AgentSnapshot): Promise<AgentTurnRow> {
    const key = { run_id: run.id, step_id: ADHOC_STEP_ID };
    const state = { kind: 'agent_turn', status: 'running' } as const;
    const {
      input,
      created_at: started_at,
      effective_risk_tier: ceiling,
      trigger_source: triggerSource,
    } = run;
    await tx.insert(StepRow, {
      ...key,
      ...state,
      position: 0,
      input,
      output: null,
      error: null,
      started_at,
      finished_at: null,
    });
    await this.events.emit(tx, run.id, 'workflow:step', { step_id: key.step_id, ...state });
    return this.turns.open(tx, { ...key, agent, ceiling, input, triggerSource });
  }
}

function scopedKey({ actor, agentId, idempotencyKey }: AgentRunRequest): string | null {
  if (idempotencyKey === undefined) return null;
  return createHash('sha256')
    .update(JSON.stringify([actor.id, 'agent', agentId, idempotencyKey]))
    .digest('hex');
}

function replay(earlier: RunRow, input: RunInput | null, { test }: RunOrigin): string {
  if (earlier.test === test && JSON.stringify(earlier.input) === JSON.stringify(input)) return earlier.id;
  const message = `This Idempotency-Key started ${earlier.id} with another input or test flag. Use a new key.`;
  throw new PurserError('conflict', 'idempotency_key_reused', message);
}
