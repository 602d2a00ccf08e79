import { Injectable } from '@nestjs/common';
import type { Intent } from '../../connectors/venues/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { Freeze } from '../policy/index.js';
import { Ledger } from './ledger.js';
import { IN_DOUBT } from './transitions.js';

export interface Candidate {
  /** Absent until the move is stored. */
  id?: string;
  account: string;
  intent: Intent;
}

/**
 * The rules that a move must pass when it is proposed, when it is confirmed, and in the write that precedes
 * each send. A new rule goes here, and so holds at all three. It reads only the database.
 */
@Injectable()
export class Clearance {
  constructor(
    private readonly freeze: Freeze,
    private readonly ledger: Ledger,
  ) {}

  async assertClear(move: Candidate): Promise<void> {
    await this.freeze.assertThawed();
    // A close only reduces risk, and may be the very thing that a person needs while another move is in doubt.
    if (move.intent.kind !== 'perps_close') await this.assertNoHold(move);
  }

  /** Without the hold, a model that met a timeout would simply try the same trade again under a new id. */
  private async assertNoHold(move: Candidate): Promise<void> {
    const inDoubt = await this.ledger.findBeside(move, IN_DOUBT);
    if (!inDoubt) return;
    const message = `The ${move.account} account is on hold until the outcome of ${inDoubt.id} is known. Do not try again before then.`;
    throw new PurserError('conflict', 'account_on_hold', message);
  }
}
