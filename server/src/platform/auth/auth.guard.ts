import { finished } from 'node:stream';
import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { PurserError } from '../errors/index.js';
import { ACCESS, type Access, type SignedInResponse } from './access.decorators.js';
import { requireRole } from './caller.js';
import { SignIn } from './sign-in.js';
import { TokenStore } from './token-store.js';

/** Stands before every route. One that declares no role is for admins. */
@Injectable()
export class AuthGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly signIn: SignIn,
    private readonly tokens: TokenStore,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.get<Access | undefined>(ACCESS, context.getHandler()) ?? 'admin';
    if (access === 'public') return true;

    const request = context.switchToHttp().getRequest<Request>();
    const secret = /^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1];
    if (secret === undefined || 'token' in request.query) {
      const message = 'Send a token in the header "Authorization: Bearer TOKEN", and never in the URL.';
      throw new PurserError('unauthenticated', 'token_required', message);
    }
    const response = context.switchToHttp().getResponse<SignedInResponse>();
    // Before the look-up, so that no revocation can fall between the two.
    response.locals.revoked = this.watchRevocation(secret, response);
    const caller = await this.signIn.identify(secret, request.ip ?? '');
    requireRole(caller, access, 'do this');
    response.locals.caller = caller;
    return true;
  }

  /** A request that is at work gets its reply, since its write may have committed. One still arriving is cut off. */
  private watchRevocation(secret: string, response: SignedInResponse): AbortSignal {
    const revoked = new AbortController();
    const stopListening = this.tokens.onRevoked(secret, () => {
      revoked.abort();
      if (!response.req.complete) response.destroy();
    });
    finished(response, stopListening);
    return revoked.signal;
  }
}
