import { Injectable } from '@nestjs/common';
import type { Delivery, Run } from '@purser/shared-types';
import { type RunRow, Runs } from '../../engine/runs/index.js';
import { toTimestamp } from '../../platform/clock/index.js';
import type { Transaction } from '../../platform/database/index.js';
import { type ChangedMove, FundMoves } from '../../safety/fund-confirm/index.js';
import { Inbox } from './inbox.js';
import { shouldNotify } from './should-notify.js';

/** Decides what is news, in the write that makes it so. A run ends once, so it notifies once. */
@Injectable()
export class Notifier {
  constructor(
    private readonly runs: Runs,
    private readonly inbox: Inbox,
    moves: FundMoves,
  ) {
    runs.finished.listen((tx, run) => this.ofRun(tx, run));
    moves.changed.listen((tx, move) => this.ofMove(tx, move));
  }

  private async ofRun(
    tx: Transaction,
    { id, workflow_snapshot: { name, notifications } }: RunRow,
  ): Promise<void> {
    const run = await this.runs.get(id);
    const doubts = run.trigger_source === 'manual' || notifications === 'off' ? [] : doubtsOf(run);
    if (doubts.length === 0 && !shouldNotify(run, notifications)) return;
    const links = {
      run_id: id,
      agent_id: run.agent_id,
      workflow_id: run.workflow_id,
      trigger_id: run.trigger_id,
    };
    if (run.error) {
      await this.inbox.post(tx, {
        kind: 'run_failed',
        title: `${name} failed`,
        body: [...doubts, run.error.message].join('\n'),
        ...links,
      });
    } else if (doubts.length > 0 || !(await this.inbox.hasMessageFrom(id))) {
      const body = [...doubts, resultOf(run)].join('\n');
      await this.inbox.post(tx, { kind: 'run_completed', title: name, body, ...links });
    }
  }

  /** No definition can turn these off. */
  private async ofMove(tx: Transaction, move: ChangedMove): Promise<void> {
    const { id, run_id, status, preview, reason } = move;
    const waits = status === 'pending' && move.unattended;
    if (move.test || !(waits || status === 'unknown' || status === 'needs_review')) return;

    const { agent_id, workflow_id, trigger_id, workflow_snapshot } = await this.runs.row(run_id);
    const links = { run_id, agent_id, workflow_id, trigger_id, fund_move_id: id };
    const lines = waits
      ? [`It expires at ${toTimestamp(move.expires_at)}.`, `To see it: purser moves get ${id}`]
      : [reason, `It will not be sent again, and the account is on hold until ${id} is resolved.`];
    const what = waits
      ? 'asks you to confirm a fund move'
      : status === 'unknown'
        ? 'has a fund move whose outcome is unknown'
        : 'has a fund move that needs your review';
    await this.inbox.post(tx, {
      kind: waits ? 'fund_move_pending' : 'fund_move_unknown',
      title: `${workflow_snapshot.name} ${what}`,
      body: [preview.summary, ...lines].join('\n'),
      ...links,
    });
  }
}

/** A run goes on after a message that may not have arrived, so nothing else would tell of it. */
function doubtsOf({ status, steps }: Run): string[] {
  if (status === 'cancelled') return [];
  return steps.flatMap(({ id, kind, output }) => {
    const delivery = kind === 'send_message' ? (output as Delivery | null) : null;
    return delivery?.status === 'unknown'
      ? `The ${delivery.channel} message of the step "${id}" may not have arrived.`
      : [];
  });
}

/** What the last agent said, or else what became of the money. */
function resultOf({ steps, fund_moves }: Run): string {
  const answer = steps.findLast(({ kind }) => kind === 'agent_turn')?.output;
  if (typeof answer === 'string' && answer !== '') return answer;
  const moves = fund_moves.map(({ status, preview }) => `${preview.summary} Status: ${status}.`);
  return moves.join('\n') || 'The run completed.';
}
