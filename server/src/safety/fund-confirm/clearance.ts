import { Injectable } from '@nestjs/common';
import type { SafetyPolicy } from '@purser/shared-types';
import { Accounts } from '../../connectors/venues/index.js';
import { Settings } from '../../platform/config/index.js';
import { PurserError } from '../../platform/errors/index.js';
import {
  AddressBook,
  assertWithinCaps,
  assertWithinLeverage,
  assertWithinSlippage,
  Freeze,
  isMet,
  Policy,
  type Quorum,
  quorumOf,
} from '../policy/index.js';
import type { FundMoveRow } from './fund-move.entity.js';
import { Ledger } from './ledger.js';
import { Spending } from './spending.js';
import { IN_DOUBT } from './transitions.js';

/** The optional fields are absent until the move is quoted, or stored. */
export type Candidate = Pick<FundMoveRow, 'account' | 'intent' | 'agent_id' | 'workflow_id'> &
  Partial<Pick<FundMoveRow, 'id' | 'market_data' | 'preview' | 'counted_usd'>>;

/**
 * The rules that a move must pass when it is proposed, when it is confirmed, and in the write that precedes
 * each send. A new rule goes here, and so holds at all three. It reads only the database.
 */
@Injectable()
export class Clearance {
  constructor(
    private readonly freeze: Freeze,
    private readonly policy: Policy,
    private readonly book: AddressBook,
    private readonly spending: Spending,
    private readonly ledger: Ledger,
    private readonly accounts: Accounts,
    private readonly settings: Settings,
  ) {}

  async assertClear(move: Candidate): Promise<void> {
    const { intent, preview } = move;
    await this.freeze.assertThawed();
    this.assertSameMarket(move);
    // A close only reduces risk, and may be the very thing that a person needs while another move is in doubt.
    if (intent.kind === 'perps_close') return;

    await this.assertNoHold(move);
    const { live, chain } = this.accounts.get(move.account);
    const policy = await this.policy.get();
    if (intent.kind === 'perps_open') assertWithinLeverage(policy, intent.leverage, live);
    if (intent.kind === 'transfer' || intent.kind === 'withdrawal') await this.book.require(chain, intent.to);
    if (!preview) return;
    assertWithinSlippage(policy, preview.slippage_bps);
    const spend = { ...move, live, usd: move.counted_usd ?? preview.value_usd };
    assertWithinCaps(policy, spend, hasDailyCap(policy, live) ? await this.spending.today(move.id) : []);
  }

  /** Who must confirm, by the policy as it is now. */
  async quorumOf({
    preview,
    test,
    starter,
  }: Pick<FundMoveRow, 'preview' | 'test' | 'starter'>): Promise<Quorum> {
    return quorumOf(await this.policy.get(), { usd: preview.value_usd, test, starter });
  }

  /** Just before a send. The bypass stands for everybody, and only ever on play money. */
  async assertConfirmed(move: FundMoveRow): Promise<void> {
    const bypassed = !move.live && move.confirmations.some(({ by }) => by.kind === 'system');
    const quorum = await this.quorumOf(move);
    if (bypassed || isMet(quorum, move.confirmations)) return;
    const message = `The policy has changed, and it now lacks the ${quorum.confirmations_required} confirmations that it needs.`;
    throw new PurserError('conflict', 'confirmations_missing', message);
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

function hasDailyCap(
  { max_daily_usd, live_max_daily_usd, definition_caps }: SafetyPolicy,
  live: boolean,
): boolean {
  return max_daily_usd !== null || (live && live_max_daily_usd !== null) || definition_caps.length > 0;
}
