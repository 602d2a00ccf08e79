import { Injectable } from '@nestjs/common';
import { type RunRow, Runs } from '../../engine/runs/index.js';
import { SYSTEM_ACTOR } from '../../platform/auth/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { Audit } from '../../safety/audit/index.js';
import { type ChangedMove, FundMoves } from '../../safety/fund-confirm/index.js';
import { type Cause, EventBus } from './event-bus.js';
import { TriggerHistory } from './trigger-history.js';
import { TriggerQueue } from './trigger-queue.js';
import { describeDropped, TriggerStates } from './trigger-states.js';
import { TriggerRow } from './trigger.entities.js';

const MAX_FAILURES = 5;
/** A person's no, or silence, is not a fault of the automation. */
const NOT_FAULTS = ['fund_move_rejected', 'fund_move_expired'];

/** What the end of a run means for its trigger, and for those who listen. */
@Injectable()
export class RunOutcomes {
  constructor(
    private readonly db: Database,
    private readonly runs: Runs,
    private readonly events: EventBus,
    private readonly queue: TriggerQueue,
    private readonly states: TriggerStates,
    private readonly history: TriggerHistory,
    private readonly audit: Audit,
    moves: FundMoves,
  ) {
    runs.finished.listen((tx, run) => this.tellTrigger(tx, run));
    runs.finished.listen((tx, run) => this.announceRun(tx, run));
    moves.changed.listen((tx, move) => this.announceMove(tx, move));
  }

  private async tellTrigger(
    tx: Transaction,
    { id: run_id, trigger_id, status, error }: RunRow,
  ): Promise<void> {
    const trigger =
      trigger_id && (await this.db.read.findOneBy(TriggerRow, { id: trigger_id, state: 'active' }));
    if (!trigger) return;
    const fault = error !== null && !NOT_FAULTS.includes(error.code);
    const failures = status === 'completed' ? 0 : trigger.failures + Number(fault);
    await tx.update(TriggerRow, { id: trigger.id }, { failures });
    if (!fault || failures < MAX_FAILURES) return this.queue.nudge(tx, trigger);

    const reason = `${MAX_FAILURES} runs in a row failed, the last with: ${error.message} Resume it, or change its definition.`;
    const dropped = await this.states.disarm(tx, trigger, 'paused', reason);
    await this.history.record(tx, trigger, { outcome: 'paused', reason, run_id });
    const notice = dropped === 0 ? reason : `${reason}\n${describeDropped(dropped)}`;
    await this.history.alert(tx, trigger, 'trigger_paused', notice);
    await this.audit.record(tx, {
      action: 'trigger.paused',
      actor: SYSTEM_ACTOR,
      subject: trigger.id,
      details: { reason },
    });
  }

  private async announceRun(tx: Transaction, run: RunRow): Promise<void> {
    const { id: run_id, status, agent_id, workflow_id, error } = run;
    const event_name = `run.${status}`;
    const isChatTurn = agent_id === null && workflow_id === null;
    if (run.test || isChatTurn || status === 'cancelled' || !(await this.events.hasListeners(event_name)))
      return;
    const { output } = await this.runs.get(run_id);
    await this.events.emit(
      tx,
      { event_name, payload: { run_id, agent_id, workflow_id, output, error } },
      causedBy(run),
    );
  }

  private async announceMove(
    tx: Transaction,
    { id, run_id, status, account, preview, receipt }: ChangedMove,
  ): Promise<void> {
    if (status !== 'settled') return;
    const payload = { fund_move_id: id, run_id, account, summary: preview.summary, receipt };
    await this.events.emit(
      tx,
      { event_name: 'fund_move.settled', payload },
      causedBy(await this.runs.row(run_id)),
    );
  }
}

function causedBy({ event_depth: depth, agent_id, workflow_id }: RunRow): Cause {
  return {
    depth,
    except: { owner_kind: agent_id === null ? 'workflow' : 'agent', owner_id: agent_id ?? workflow_id ?? '' },
  };
}
