import type {
  DecimalString,
  FundMoveKind,
  FundMovePreview,
  JsonObject,
  PositionSide,
} from '@purser/shared-types';
import type { Decimal } from '../../platform/money/index.js';
import type { Asset, AssetPrice, PriceOptions } from '../market-data/index.js';
import type { Intent } from './intent.js';

export interface Balance {
  asset: Asset;
  quantity: Decimal;
}

export interface OpenPosition extends Balance {
  side: PositionSide;
  leverage: number;
  entryPrice: Decimal;
  marginUsd: Decimal;
  liquidationPrice?: Decimal;
  /** Since it was opened. Negative if it was earned. */
  fundingPaidUsd?: Decimal;
}

export interface FundingRate {
  /** The fraction of the notional that longs pay shorts. */
  hourly: Decimal;
  mark: AssetPrice;
}

/** What an intent would come to now. */
export interface Quote extends Omit<FundMovePreview, 'kind' | 'summary' | 'account' | 'destination_label'> {
  /** The price after slippage. A transfer has none. */
  fillPrice: DecimalString | null;
  /** What the venue needs to sign these very legs, such as a route. It is stored with the move, and only its venue reads it. */
  plan?: JsonObject;
}

export interface QuoteOptions extends PriceOptions {
  /** The bounds are drawn no wider than this, if the expected fill leaves room for that. */
  maxSlippageBps?: number | null;
  /** Just before a send: the stored plan, which the quote keeps to if it still can. */
  plan?: JsonObject | null;
}

/** The side of a venue that only looks. The side that moves funds is in `sending.ts`. */
export interface Account {
  readonly id: string;
  /** Whether it holds real money. */
  readonly live: boolean;
  readonly kinds: readonly FundMoveKind[];
  /** Where its transfers and withdrawals arrive, as the address book names it. */
  readonly chain: string;
  /** What buys are paid in, and sales paid into. */
  readonly cash: Asset;

  /** The asset that a symbol, a name or an id means on this account. */
  resolve(symbol: string): Promise<Asset>;
  balances(): Promise<Balance[]>;
  /** Only where `balances` cannot list all that is held, as on a chain. */
  balanceOf?(asset: Asset): Promise<Decimal>;
  positions(): Promise<OpenPosition[]>;
  usdPrice(asset: Asset): Promise<AssetPrice>;
  /** Only where positions pay funding. */
  fundingRate?(asset: Asset): Promise<FundingRate>;
  /** Throws a `PurserError` if the intent cannot be done, as when the funds are not there. */
  quote(intent: Intent, options?: QuoteOptions): Promise<Quote>;
}
