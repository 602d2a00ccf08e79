import { Injectable } from '@nestjs/common';
import type { MarketDataSource } from '@purser/shared-types';
import type { Intent } from '../../connectors/venues/index.js';
import { Settings } from '../../platform/config/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { Freeze } from '../policy/index.js';
import { Ledger } from './ledger.js';
import { IN_DOUBT } from './transitions.js';

export interface Candidate {
  /** These two are absent until the move is stored. */
  id?: string;
  market_data?: MarketDataSource;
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
    private readonly settings: Settings,
  ) {}

  async assertClear(move: Candidate): Promise<void> {
    await this.freeze.assertThawed();
    this.assertSameMarket(move);
    // A close only reduces risk, and may be the very thing that a person needs while another move is in doubt.
    if (move.intent.kind !== 'perps_close') await this.assertNoHold(move);
  }

  /** The settings can change while a move waits, and simulated prices never stand in for live ones. */
  private assertSameMarket({ market_data: quotedOn }: Candidate): void {
    const { source } = this.settings.marketData;
    if ((quotedOn ?? source) === source) return;
    const message = `This move was quoted on ${quotedOn} prices, and Purser now has ${source} ones. Check PURSER_MARKET_DATA, or ask for a fresh quote.`;
    throw new PurserError('conflict', 'market_data_changed', message);
  }

  /** Without the hold, a model that met a timeout would simply try the same trade again under a new id. */
  private async assertNoHold(move: Candidate): Promise<void> {
    const inDoubt = await this.ledger.findBeside(move, IN_DOUBT);
    if (!inDoubt) return;
    const message = `The ${move.account} account is on hold until the outcome of ${inDoubt.id} is known. Do not try again before then.`;
    throw new PurserError('conflict', 'account_on_hold', message);
  }
}
