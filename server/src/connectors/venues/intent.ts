import type { DecimalString, PositionSide } from '@purser/shared-types';
import type { Asset } from '../market-data/index.js';

/** Fixes one side of a swap. The market decides the other. */
export interface SwapIntent {
  kind: 'swap';
  from: Asset;
  to: Asset;
  exact: 'paid' | 'received';
  quantity: DecimalString;
}

export interface TransferIntent {
  kind: 'transfer' | 'withdrawal';
  asset: Asset;
  quantity: DecimalString;
  to: string;
}

export interface OpenPerpsIntent {
  kind: 'perps_open';
  asset: Asset;
  side: PositionSide;
  leverage: number;
  quantity: DecimalString;
}

export interface ClosePerpsIntent {
  kind: 'perps_close';
  asset: Asset;
  /** The side of the position that is closed. */
  side: PositionSide;
  quantity: DecimalString;
}

/** What a fund move is to do, with nothing left to interpret: assets are bound by id, and "all" is a number. */
export type Intent = SwapIntent | TransferIntent | OpenPerpsIntent | ClosePerpsIntent;
