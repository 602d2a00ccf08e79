// The side of a venue that moves funds. An import rule keeps it from every module but fund-confirm.
import type { FundMoveBounds, FundMoveReceipt, JsonObject } from '@purser/shared-types';
import { PurserError } from '../../platform/errors/index.js';
import type { Account } from './account.js';
import type { Intent } from './intent.js';

export interface LegOrder {
  intent: Intent;
  bounds: FundMoveBounds;
  /** As the quote gave it. */
  plan: JsonObject | null;
  /** Which of the preview's legs, from 0. */
  position: number;
  clientId: string;
}

/** The highest nonce that a stored leg holds in a scope, such as one address on one chain. */
export type LastNonce = (scope: string) => Promise<number | null>;

export interface SignedLeg {
  clientId: string;
  /** Exactly what is sent. */
  payload: string;
  /** After this the venue refuses the payload. Null where it has no such rule. */
  expiresAt: number | null;
  /** What a person would look it up by, if not by its client id. */
  reference?: string;
  /** On a chain. The database lets only one leg hold it. */
  nonce?: { scope: string; value: number };
}

/** A leg as it is stored. */
export interface SentLeg extends LegOrder, Pick<SignedLeg, 'payload' | 'expiresAt'> {
  signedAt: number;
  /** What the latest look-up that gave one asked to have remembered. */
  seen: string | null;
  /** The payloads that people have sent to take its place, oldest first. */
  cancellations: string[];
}

/** What a person should know of a leg on its way. A new `note` goes into the audit log, so it must not count or tick. */
interface Progress {
  note?: string;
  seen?: string;
}

/** `failed` means that the venue said so. Not knowing is an exception, or one of the other lookups. */
export type LegOutcome =
  | { status: 'settled'; receipt: FundMoveReceipt; note?: string }
  | ({ status: 'submitted' } & Progress)
  | { status: 'failed'; reason: string };

/** `stuck`: the venue has it, and has long done nothing with it. */
export type LegLookup =
  | LegOutcome
  | ({ status: 'stuck'; note: string } & Progress)
  | ({ status: 'not_found' } & Progress)
  | ({ status: 'cannot_look_up' } & Progress);

export interface Sender {
  /** Sends nothing. */
  sign(order: LegOrder, lastNonce: LastNonce): Promise<SignedLeg>;
  /** Sends once, with no retry. If it throws, the leg may or may not have arrived. */
  submit(leg: SentLeg): Promise<LegOutcome>;
  /** Only reads. */
  lookUp(leg: SentLeg): Promise<LegLookup>;
  /** Only a chain has this, since there a nonce lets at most one of any number of payloads take effect. */
  readonly chain?: {
    broadcast(payload: string): Promise<void>;
    /** Whether the chain has yet to say that the leg did not take effect: it can still be mined, or it has been. */
    isOpen(leg: SentLeg): Promise<boolean>;
    /** An empty transaction with the leg's nonce, and a fee that outbids it and its cancellations. Sends nothing. */
    signCancellation(leg: SentLeg): Promise<{ payload: string; reference: string }>;
  };
}

/** An account that is only watched has no sender. */
export interface Venue {
  account: Account;
  sender?: Sender;
}

export class Senders {
  constructor(private readonly byAccount: ReadonlyMap<string, Sender>) {}

  find(account: string): Sender | undefined {
    return this.byAccount.get(account);
  }

  of(account: string): Sender {
    const sender = this.find(account);
    if (!sender)
      throw new PurserError(
        'unavailable',
        'account_not_found',
        `The account "${account}" is no longer configured.`,
      );
    return sender;
  }
}
