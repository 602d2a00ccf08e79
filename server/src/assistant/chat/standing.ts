import { Injectable } from '@nestjs/common';
import { type ChatState, type FundMove, isAwaitingPerson } from '@purser/shared-types';
import { Runs, type RunState } from '../../engine/runs/index.js';
import { FundMoves } from '../../safety/fund-confirm/index.js';

/** Where a session stands. It is read from its runs and their moves, so it cannot fall out of step with them. */
export interface Standing {
  state: ChatState;
  /** The newest, if several wait. */
  pendingMove: FundMove | null;
  /** Its turns that have not ended, and the runs that they started. */
  open: RunState[];
  /** Those of them that wait for nobody. */
  working: RunState[];
}

@Injectable()
export class Standings {
  constructor(
    private readonly runs: Runs,
    private readonly moves: FundMoves,
  ) {}

  async of(sessionId: string): Promise<Standing> {
    return (await this.ofAll([sessionId]))(sessionId);
  }

  async ofAll(sessionIds: string[]): Promise<(sessionId: string) => Standing> {
    const runs = await this.runs.ofSessions(sessionIds, { open: true });
    const waiting = (await this.moves.ofRuns(runs.map(({ id }) => id))).filter(isAwaitingPerson);
    return (sessionId) => {
      const open = runs.filter(({ session_id }) => session_id === sessionId);
      const moves = waiting.filter(({ run_id }) => open.some(({ id }) => id === run_id));
      const working = open.filter(({ id }) => !moves.some(({ run_id }) => run_id === id));
      return {
        state: working.length > 0 ? 'working' : moves.length > 0 ? 'waiting' : 'idle',
        pendingMove: moves.findLast(({ status }) => status === 'pending') ?? null,
        open,
        working,
      };
    };
  }
}
