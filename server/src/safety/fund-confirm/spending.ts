import { Injectable } from '@nestjs/common';
import { CAPPED_KINDS, type Spending as Summary, type Spent } from '@purser/shared-types';
import { In, MoreThan } from 'typeorm';
import { Clock, DAY_MS } from '../../platform/clock/index.js';
import { Database } from '../../platform/database/index.js';
import { toCents } from '../../platform/money/index.js';
import { type Spend, totalOf } from '../policy/index.js';
import { FundMoveRow } from './fund-move.entity.js';
import { IN_DOUBT, IN_FLIGHT } from './transitions.js';

/** What counts against the daily caps. A reservation is just a move's status, so there is none to leak or to lose. */
@Injectable()
export class Spending {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  /** Every move that is confirmed and has not ended, however old, and those that settled in the last 24 hours. */
  async today(exceptId?: string): Promise<Spend[]> {
    const moves = await this.db.read.find(FundMoveRow, {
      select: { id: true, live: true, agent_id: true, workflow_id: true, counted_usd: true, preview: true },
      where: [
        { test: false, status: In(['confirmed', ...IN_FLIGHT, ...IN_DOUBT]) },
        { status: 'settled', updated_at: MoreThan(this.clock.now() - DAY_MS) },
      ],
    });
    return moves
      .filter(({ id, preview }) => id !== exceptId && preview.kind !== 'perps_close')
      .map(({ live, agent_id, workflow_id, counted_usd, preview }) => ({
        live,
        agent_id,
        workflow_id,
        usd: counted_usd ?? preview.value_usd,
      }));
  }

  async summary(): Promise<Summary> {
    const spends = await this.today();
    const definitions = CAPPED_KINDS.flatMap((kind) =>
      [...new Set(spends.flatMap((spend) => spend[`${kind}_id`] ?? []))].map((id) => ({
        kind,
        id,
        ...spentIn(spends.filter((spend) => spend[`${kind}_id`] === id)),
      })),
    );
    return { ...spentIn(spends), definitions };
  }
}

function spentIn(spends: Spend[]): Spent {
  const total = (live: boolean): string => toCents(totalOf(spends.filter((spend) => spend.live === live)));
  return { paper_usd: total(false), live_usd: total(true) };
}
