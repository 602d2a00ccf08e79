import { type Clock, MINUTE_MS } from '../../../platform/clock/index.js';
import { PurserError } from '../../../platform/errors/index.js';
import { ReplyCache } from '../../../platform/outbound/index.js';
import type { Api } from './api.js';
import { roleReply } from './replies.js';
import type { Signer } from './signer.js';

/**
 * An order names no account: it trades on whichever one its key signs for. If the settings named another, the preview
 * would show the wrong funds, and an order that filled would be looked for in the wrong place and taken for failed.
 */
export class KeyCheck {
  private readonly checked: ReplyCache<string>;

  constructor(
    private readonly api: Api,
    private readonly signer: Pick<Signer, 'user' | 'address'>,
    clock: Clock,
  ) {
    this.checked = new ReplyCache(clock, MINUTE_MS);
  }

  /** The account's address. Throws unless the key signs for it. */
  user(): Promise<string> {
    return this.checked.get('user', () => this.check());
  }

  private async check(): Promise<string> {
    const [user, address] = await Promise.all([this.signer.user(), this.signer.address()]);
    if (user === address) return user;
    const { data } = await this.api.info({ type: 'userRole', user: address }, roleReply);
    if (data?.user?.toLowerCase() === user) return user;
    const message =
      'HYPERLIQUID_PRIVATE_KEY is not an API wallet of HYPERLIQUID_ACCOUNT_ADDRESS. ' +
      'Check HYPERLIQUID_NETWORK, that it has not expired, and that the address is not a sub-account or a vault.';
    throw new PurserError('conflict', 'wrong_account', message);
  }
}
