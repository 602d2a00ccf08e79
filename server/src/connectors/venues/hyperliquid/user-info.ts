import type { JsonObject } from '@purser/shared-types';
import { z } from 'zod';
import { type Clock, HOUR_MS, MINUTE_MS } from '../../../platform/clock/index.js';
import type { Decimal } from '../../../platform/money/index.js';
import { ReplyCache } from '../../../platform/outbound/index.js';
import type { Asset } from '../../market-data/index.js';
import type { Api } from './api.js';
import {
  feesReply,
  type Fill,
  fillsReply,
  ledgerReply,
  type LedgerUpdate,
  type Leverage,
  leverageReply,
  orderReply,
  perpsReply,
  type PerpsState,
  spotReply,
  type SpotState,
} from './replies.js';
import type { Signer } from './signer.js';

const UNIFIED_MODES = ['unifiedAccount', 'portfolioMargin'];

/** What Hyperliquid says about the account. */
export class UserInfo {
  private readonly mode: ReplyCache<string>;
  private readonly fees: ReplyCache<z.output<typeof feesReply>>;

  constructor(
    private readonly api: Api,
    private readonly signer: Pick<Signer, 'user'>,
    clock: Clock,
  ) {
    this.mode = new ReplyCache(clock, MINUTE_MS);
    this.fees = new ReplyCache(clock, HOUR_MS);
  }

  perps(): Promise<PerpsState> {
    return this.ask({ type: 'clearinghouseState' }, perpsReply);
  }

  /** Nothing, unless the account is in a mode in which its spot balance backs its positions. */
  async unifiedSpot(): Promise<SpotState | undefined> {
    const mode = await this.mode.get('mode', () => this.ask({ type: 'userAbstraction' }, z.string()));
    return UNIFIED_MODES.includes(mode) ? this.ask({ type: 'spotClearinghouseState' }, spotReply) : undefined;
  }

  async takerFeeRate(): Promise<Decimal> {
    return (await this.fees.get('fees', () => this.ask({ type: 'userFees' }, feesReply))).userCrossRate;
  }

  /** A setting of the account, which it has with or without a position. */
  async leverage({ symbol }: Asset): Promise<Leverage> {
    return (await this.ask({ type: 'activeAssetData', coin: symbol }, leverageReply)).leverage;
  }

  order(cloid: string): Promise<z.output<typeof orderReply>> {
    return this.ask({ type: 'orderStatus', oid: cloid }, orderReply);
  }

  fills(startTime: number, endTime: number): Promise<Fill[]> {
    return this.ask({ type: 'userFillsByTime', startTime, endTime }, fillsReply);
  }

  ledger(startTime: number): Promise<LedgerUpdate[]> {
    return this.ask({ type: 'userNonFundingLedgerUpdates', startTime }, ledgerReply);
  }

  private async ask<Body>(request: JsonObject, schema: z.ZodType<Body>): Promise<Body> {
    return this.api.info({ ...request, user: await this.signer.user() }, schema);
  }
}
