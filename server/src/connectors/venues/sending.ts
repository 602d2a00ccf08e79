// The side of a venue that moves funds. An import rule keeps it from every module but fund-confirm.
import type { FundMoveBounds, FundMoveReceipt } from '@purser/shared-types';
import type { Intent } from './intent.js';

export interface LegOrder {
  intent: Intent;
  bounds: FundMoveBounds;
  /** Which of the preview's legs, from 0. */
  position: number;
  clientId: string;
}

export interface SignedLeg {
  clientId: string;
  /** Exactly what is sent. */
  payload: string;
  /** After this the venue refuses the payload. Null where it has no such rule. */
  expiresAt: number | null;
}

/** `failed` means that the venue said so. Not knowing is an exception, or one of the other lookups. */
export type LegOutcome =
  | { status: 'settled'; receipt: FundMoveReceipt }
  | { status: 'submitted' }
  | { status: 'failed'; reason: string };

export type LegLookup = LegOutcome | { status: 'not_found' } | { status: 'cannot_look_up' };

export interface Sender {
  /** Sends nothing. */
  sign(order: LegOrder): Promise<SignedLeg>;
  /** Sends once, with no retry. If it throws, the leg may or may not have arrived. */
  submit(leg: SignedLeg): Promise<LegOutcome>;
  lookUp(leg: SignedLeg): Promise<LegLookup>;
}

export class Senders {
  constructor(private readonly byAccount: ReadonlyMap<string, Sender>) {}

  of(account: string): Sender {
    const sender = this.byAccount.get(account);
    if (!sender) throw new Error(`The account "${account}" is no longer configured.`);
    return sender;
  }
}
