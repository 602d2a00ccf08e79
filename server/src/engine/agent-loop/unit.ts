import type { RiskTier, Usage } from '@purser/shared-types';
import type { Transaction } from '../../platform/database/index.js';
import type { StepContext } from '../tool-calls/index.js';
import type { AgentTurnRow } from './agent-loop.entities.js';
import type { Equipment } from './toolbox.js';

/** What one model call or one tool call works with. All of it was just rebuilt from rows. */
export interface Unit {
  step: StepContext;
  turn: AgentTurnRow;
  ceiling: RiskTier;
  equipment: Equipment;
  /** Aborts at the turn's time limit. */
  deadline: AbortSignal;
  /** Adds the unit's usage and time to the turn. */
  charge: (tx: Transaction, usage: Partial<Usage>) => Promise<void>;
}
