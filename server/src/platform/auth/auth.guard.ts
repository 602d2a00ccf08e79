import { finished } from 'node:stream';
import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { Clock } from '../clock/index.js';
import { PurserError } from '../errors/index.js';
import { ACCESS, type Access, type SignedInResponse } from './access.decorators.js';
import { type Caller, requireRole } from './caller.js';
import { Revocations } from './revocations.js';
import { refuseCrossOriginWrite } from './same-origin.guard.js';
import { SessionCookie } from './session-cookie.js';
import { SignIn } from './sign-in.js';
import { StandIns } from './stand-ins.js';

/** Stands before every route. One that declares no role is for admins. */
@Injectable()
export class AuthGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly clock: Clock,
    private readonly signIn: SignIn,
    private readonly standIns: StandIns,
    private readonly cookie: SessionCookie,
    private readonly revocations: Revocations,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.get<Access | undefined>(ACCESS, context.getHandler()) ?? 'admin';
    if (access === 'public') return true;

    const request = context.switchToHttp().getRequest<Request>();
    const header = request.get('Authorization') ?? '';
    // A header of another scheme is meant for a proxy in front, and the browser adds it to every request.
    const bySession = !/^Bearer\b/i.test(header);
    const secret = bySession ? this.cookie.read(request) : /^Bearer +(\S+)$/i.exec(header)?.[1];
    if (secret === undefined || 'token' in request.query) {
      const message = 'Send a token in the header "Authorization: Bearer TOKEN", and never in the URL.';
      throw new PurserError('unauthenticated', 'token_required', message);
    }
    const response = context.switchToHttp().getResponse<SignedInResponse>();
    // Before the look-up, so that no revocation can fall between the two.
    const revoke = this.watchRevocation(secret, response);
    const caller = bySession
      ? await this.holderOfSession(secret, response, revoke)
      : await this.signIn.identify(secret, request.ip ?? '');
    requireRole(caller, access, 'do this');
    Object.assign(response.locals, { caller, bySession });
    return true;
  }

  private async holderOfSession(
    secret: string,
    response: SignedInResponse,
    onExpiry: () => void,
  ): Promise<Caller> {
    refuseCrossOriginWrite(response.req);
    const session = await this.standIns.find('session', secret);
    if (!session) {
      throw new PurserError('unauthenticated', 'session_ended', 'This session has ended. Sign in again.');
    }
    const expiry = setTimeout(onExpiry, session.expiresAt - this.clock.now());
    finished(response, () => clearTimeout(expiry));
    return session.caller;
  }

  /**
   * A request that is at work gets its reply, since its write may have committed. One still arriving is cut off.
   * Gives the function that does this.
   */
  private watchRevocation(secret: string, response: SignedInResponse): () => void {
    const revoked = new AbortController();
    const revoke = (): void => {
      revoked.abort();
      if (!response.req.complete) response.destroy();
    };
    finished(response, this.revocations.watch(secret, revoke));
    response.locals.revoked = revoked.signal;
    return revoke;
  }
}
