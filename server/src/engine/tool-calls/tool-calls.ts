import { Injectable } from '@nestjs/common';
import type { Page, ToolCall } from '@purser/shared-types';
import { In, IsNull, MoreThan } from 'typeorm';
import { failure, fundMoveResult, type ToolResult } from '../../catalog/tools/index.js';
import { runActor } from '../../platform/auth/index.js';
import { Clock, toTimestamp } from '../../platform/clock/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { RunEvents } from '../../platform/events/index.js';
import { type PageQuery, toPage } from '../../platform/http/index.js';
import { newId } from '../../platform/ids/index.js';
import { Audit } from '../../safety/audit/index.js';
import { FundMoves } from '../../safety/fund-confirm/index.js';
import { keyOf, type StepKey, ToolCallRow } from './tool-call.entity.js';

/** The record of a run's tool calls, and the events that go with it. */
@Injectable()
export class ToolCalls {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly events: RunEvents,
    private readonly moves: FundMoves,
    private readonly audit: Audit,
  ) {}

  add(
    tx: Transaction,
    call: StepKey & Pick<ToolCallRow, 'turn' | 'provider_call_id' | 'tool' | 'arguments'>,
  ): Promise<void> {
    const open = { status: 'queued', result: null, fund_move_id: null, finished_at: null } as const;
    return tx.insert(ToolCallRow, { id: newId('call'), ...call, ...open, created_at: this.clock.now() });
  }

  ofStep(step: StepKey): Promise<ToolCallRow[]> {
    return this.db.read.find(ToolCallRow, { where: keyOf(step), order: { id: 'ASC' } });
  }

  ofRuns(runIds: string[]): Promise<ToolCallRow[]> {
    return this.db.read.find(ToolCallRow, { where: { run_id: In(runIds) }, order: { id: 'ASC' } });
  }

  /** Calls run in the order in which the model made them. */
  next(step: StepKey): Promise<ToolCallRow | null> {
    return this.db.read.findOne(ToolCallRow, {
      where: { ...keyOf(step), finished_at: IsNull() },
      order: { id: 'ASC' },
    });
  }

  anyIn(reply: StepKey & { turn: number }): Promise<boolean> {
    return this.db.read.existsBy(ToolCallRow, { ...keyOf(reply), turn: reply.turn });
  }

  async list(runId: string, { limit, cursor = '' }: PageQuery): Promise<Page<ToolCall>> {
    const where = { run_id: runId, id: MoreThan(cursor) };
    const rows = await this.db.read.find(ToolCallRow, { where, order: { id: 'ASC' }, take: limit + 1 });
    return toPage(rows.map(toToolCall), limit, ({ id }) => id);
  }

  /** Moves a call on from `queued`, which subscribers are told of once. */
  async begin(tx: Transaction, call: ToolCallRow): Promise<void> {
    if (!(await tx.update(ToolCallRow, { id: call.id, status: 'queued' }, { status: 'started' }))) return;
    const { step_id, id: call_id, tool } = call;
    await this.events.emit(tx, call.run_id, 'tool:call', {
      step_id,
      call_id,
      tool,
      arguments: call.arguments,
    });
  }

  async waitFor(tx: Transaction, { id }: ToolCallRow, fundMoveId: string): Promise<void> {
    await tx.update(ToolCallRow, { id }, { status: 'waiting', fund_move_id: fundMoveId });
  }

  async finish(tx: Transaction, call: ToolCallRow, { status, result }: ToolResult): Promise<void> {
    const { step_id, id, tool } = call;
    await tx.update(
      ToolCallRow,
      { id },
      { status, result: JSON.stringify(result), finished_at: this.clock.now() },
    );
    await this.events.emit(tx, call.run_id, 'tool:result', {
      step_id,
      call_id: id,
      tool,
      ok: status === 'ok',
      result,
    });
  }

  /** The result of a call that proposed a fund move, once that move has reached an end. */
  async resultOfMove({ fund_move_id }: ToolCallRow): Promise<ToolResult | undefined> {
    const move = fund_move_id === null ? undefined : await this.moves.outcomeOf(fund_move_id);
    return move && fundMoveResult(move);
  }

  /** For a run that ends early, so that none of its calls looks as if it were still going. */
  async close(tx: Transaction, runId: string): Promise<void> {
    for (const call of await this.db.read.findBy(ToolCallRow, { run_id: runId, finished_at: IsNull() })) {
      const sent =
        call.fund_move_id === null
          ? ''
          : ' Its fund move had been sent, and may still settle: do not repeat it.';
      const ended = failure('error', 'run_ended', `The run ended before this call had a result.${sent}`);
      const { status, result } = (await this.resultOfMove(call)) ?? ended;
      const { id, step_id, tool } = call;
      await tx.update(
        ToolCallRow,
        { id },
        { status, result: JSON.stringify(result), finished_at: this.clock.now() },
      );
      if (call.status === 'waiting') continue;
      const details = { call_id: id, step_id, started: call.status === 'started' };
      await this.audit.record(tx, {
        action: 'tool.abandoned',
        actor: runActor(runId),
        runId,
        subject: tool,
        details,
      });
    }
  }
}

export function toToolCall({ run_id, turn, provider_call_id, ...row }: ToolCallRow): ToolCall {
  return {
    ...row,
    result: JSON.parse(row.result ?? 'null'),
    created_at: toTimestamp(row.created_at),
    finished_at: toTimestamp(row.finished_at),
  };
}
