import { Injectable } from '@nestjs/common';
import type { Actor } from '@purser/shared-types';
import type { Press } from '../../connectors/messaging/index.js';
import type { Caller } from '../../platform/auth/index.js';
import { Clock, HOUR_MS } from '../../platform/clock/index.js';
import { ApprovalSettings } from '../../platform/config/index.js';
import { Database } from '../../platform/database/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { Logger } from '../../platform/logging/index.js';
import { Audit } from '../../safety/audit/index.js';
import { Decisions } from '../../safety/fund-confirm/decisions.js';
import { type Choice, readChoice } from './buttons.js';
import { describeProgress } from './describe-move.js';
import { MoveMessages } from './move-messages.js';

/** What the person who pressed is told. */
export interface PressAnswer {
  text: string;
  alert: boolean;
}

export const MAX_DENIALS_AUDITED_PER_HOUR = 20;

/** Decides whether a press is a listed person's word about a move, and passes it on if so. */
@Injectable()
export class Presses {
  /** When each user's denial was last audited. */
  private readonly auditedAt = new Map<string, number>();

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly settings: ApprovalSettings,
    private readonly messages: MoveMessages,
    private readonly decisions: Decisions,
    private readonly audit: Audit,
    private readonly logger: Logger,
  ) {}

  /** Never throws: a press that met a fault every time would stand in the way of all later ones. */
  async take(press: Press): Promise<PressAnswer> {
    try {
      return { text: await this.honour(press), alert: false };
    } catch (err) {
      if (err instanceof PurserError) return { text: err.message, alert: true };
      this.logger.error('A press in Telegram could not be handled', { err });
      return { text: 'Purser met a fault, which is in its log. Press again.', alert: true };
    }
  }

  private async honour({ userId, data, place }: Press): Promise<string> {
    const person = this.settings.approvers.get(userId);
    // A stranger chooses their own name in Telegram, and could choose an approver's.
    const actor: Actor = { kind: 'telegram', id: userId, name: person ?? `Telegram user ${userId}` };
    const read = readChoice(data);
    const choice = read && place && (await this.messages.isAt(read.moveId, place)) ? read : undefined;
    if (person !== undefined && choice) return this.decide(choice, { actor, role: 'approver' });

    const [code, why] =
      person === undefined
        ? ['not_an_approver', `Your Telegram user id, ${userId}, is not listed as an approver.`]
        : [
            'unknown_message',
            'This is not the message that Purser keeps for the move. Look for a newer one.',
          ];
    await this.auditDenial(actor, code, choice);
    throw new PurserError('forbidden', code, `Nothing was changed. ${why}`);
  }

  private async decide({ verb, moveId }: Choice, caller: Caller): Promise<string> {
    // The message is behind if the move changed while approvals were off.
    await this.db.write((tx) => this.messages.refresh(tx, moveId));
    const move = await this.decisions[verb](moveId, caller);
    if (move.status === 'pending') return `Counted. Confirmations: ${describeProgress(move)}.`;
    return verb === 'confirm' ? 'Confirmed.' : 'Rejected.';
  }

  /** Anybody in the chat can press all day, and the audit log is never pruned. So: each user once an hour, and few. */
  private async auditDenial(actor: Actor, code: string, choice: Choice | undefined): Promise<void> {
    const now = this.clock.now();
    for (const [userId, at] of this.auditedAt) if (at + HOUR_MS <= now) this.auditedAt.delete(userId);
    if (this.auditedAt.has(actor.id) || this.auditedAt.size >= MAX_DENIALS_AUDITED_PER_HOUR) return;
    const entry = { actor, subject: choice?.moveId, details: { code, button: choice?.verb } };
    await this.db.write((tx) => this.audit.record(tx, { action: 'telegram.press_denied', ...entry }));
    this.auditedAt.set(actor.id, now);
  }
}
