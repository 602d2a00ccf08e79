import { Injectable } from '@nestjs/common';
import type { SignInInput, SignInLink } from '@purser/shared-types';
import { type Caller, SignIn, type StandIn, StandIns } from '../../platform/auth/index.js';
import { toTimestamp } from '../../platform/clock/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import { invalidFields } from '../../platform/errors/index.js';
import { Audit } from '../audit/index.js';

export interface Browser {
  address: string;
  /** The secret of the session that it has now. */
  secret: string | undefined;
}

type NewSession = StandIn & { secret: string };

/** Signs browsers in and out, on the record. */
@Injectable()
export class Sessions {
  constructor(
    private readonly db: Database,
    private readonly signIn: SignIn,
    private readonly standIns: StandIns,
    private readonly audit: Audit,
  ) {}

  async find({ secret }: Browser): Promise<StandIn | undefined> {
    return secret === undefined ? undefined : this.standIns.find('session', secret);
  }

  start({ token, code }: SignInInput, browser: Browser): Promise<NewSession> {
    if (token !== undefined && code === undefined) return this.startWithToken(token, browser);
    if (code !== undefined && token === undefined) return this.startWithCode(code, browser);
    throw invalidFields([{ path: 'token', code: 'invalid_value', message: 'Give either token or code.' }]);
  }

  async end(browser: Browser): Promise<void> {
    await this.db.write((tx) => this.close(tx, browser));
  }

  async createLink(caller: Caller): Promise<SignInLink> {
    const { secret, expiresAt } = await this.db.write((tx) => this.standIns.issue(tx, 'code', caller));
    return { code: secret, path: `/#code=${secret}`, expires_at: toTimestamp(expiresAt) };
  }

  private async startWithToken(token: string, browser: Browser): Promise<NewSession> {
    const caller = await this.signIn.identify(token, browser.address);
    return this.db.write((tx) => this.open(tx, caller, browser, 'token'));
  }

  private async startWithCode(code: string, browser: Browser): Promise<NewSession> {
    const session = await this.db.write(async (tx) => {
      const link = await this.standIns.spend(tx, 'code', code);
      return link && this.open(tx, link.caller, browser, 'link');
    });
    return session ?? this.signIn.refuseCode(browser.address);
  }

  private async open(
    tx: Transaction,
    caller: Caller,
    browser: Browser,
    via: 'token' | 'link',
  ): Promise<NewSession> {
    // The new cookie replaces the old one, whose session nobody could then sign out of.
    await this.close(tx, browser);
    const session = await this.standIns.issue(tx, 'session', caller);
    await this.audit.record(tx, {
      action: 'session.started',
      actor: caller.actor,
      subject: session.id,
      details: { role: caller.role, via },
    });
    return session;
  }

  private async close(tx: Transaction, { secret }: Browser): Promise<void> {
    const session = secret === undefined ? undefined : await this.standIns.spend(tx, 'session', secret);
    if (!session) return;
    await this.audit.record(tx, {
      action: 'session.ended',
      actor: session.caller.actor,
      subject: session.id,
    });
  }
}
