import { createHmac, timingSafeEqual } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Settings } from '../config/index.js';
import { PurserError } from '../errors/index.js';
import { Logger } from '../logging/index.js';
import type { Caller } from './caller.js';
import { createAdminToken, hashSecret, looksGenerated, readAdminToken } from './secrets.js';
import { ADMIN_NAME, TokenStore } from './token-store.js';

const MAX_FAILURES = 10;
const FAILURE_WINDOW_SECONDS = 60;
export const ADMIN: Caller = { actor: { kind: 'token', id: ADMIN_NAME, name: ADMIN_NAME }, role: 'admin' };

/**
 * Turns a secret into a caller, and slows down an address that keeps guessing. A client with a stale token must
 * not lock out the person who needs to freeze, so the limit spares what cannot be a guess: a generated token,
 * or the admin token from an address that has used it before.
 */
@Injectable()
export class SignIn implements OnModuleInit {
  private readonly failures = new RateLimiterMemory({
    points: MAX_FAILURES,
    duration: FAILURE_WINDOW_SECONDS,
  });
  private readonly adminAddresses = new LRUCache<string, true>({ max: 1000 });
  private adminHash!: Buffer;

  constructor(
    private readonly settings: Settings,
    private readonly tokens: TokenStore,
    private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    this.adminHash = Buffer.from(
      hashSecret(readAdminToken(this.settings) ?? createAdminToken(this.settings)),
    );
  }

  async identify(secret: string, address: string): Promise<Caller> {
    const isAdmin = timingSafeEqual(Buffer.from(hashSecret(secret)), this.adminHash);
    if (isAdmin && (looksGenerated(secret) || this.adminAddresses.has(address))) return ADMIN;
    const holder = await this.tokens.holderOf(secret);
    if (holder) return holder;

    // Counted before it is judged, so that guesses sent all at once cannot outrun the count.
    await this.countFailure(address);
    if (isAdmin) {
      this.adminAddresses.set(address, true);
      await this.failures.reward(address);
      return ADMIN;
    }
    this.logger.warn('A sign-in failed', { address });
    throw new PurserError('unauthenticated', 'invalid_token', 'The token is wrong, or has been revoked.');
  }

  /** A wrong code counts as a wrong token does. */
  async refuseCode(address: string): Promise<never> {
    await this.countFailure(address);
    this.logger.warn('A sign-in failed', { address });
    const message = 'This sign-in link has been used, or has expired. "purser sign-in" prints a new one.';
    throw new PurserError('unauthenticated', 'invalid_code', message);
  }

  /**
   * Ties a secret to the admin token as it is now. The secret is the key, and is never stored, so the stored
   * proof is no help in guessing an admin token that a person chose.
   */
  adminProof(secret: string): string {
    return createHmac('sha256', secret).update(this.adminHash).digest('hex');
  }

  private async countFailure(address: string): Promise<void> {
    const { consumedPoints, msBeforeNext } = await this.failures.penalty(address);
    if (consumedPoints > MAX_FAILURES) {
      const retryAfterSeconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
      const message = `Too many failed sign-ins. Try again in ${retryAfterSeconds} seconds.`;
      throw new PurserError('rate_limited', 'too_many_sign_ins', message, { retryAfterSeconds });
    }
  }
}
