import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { PurserError } from '../errors/index.js';

/** For a public route that sets or clears the cookie. `AuthGuard` does the same for the routes that read it. */
@Injectable()
export class SameOriginGuard implements CanActivate {
  canActivate(context: ExecutionContext): boolean {
    refuseCrossOriginWrite(context.switchToHttp().getRequest<Request>());
    return true;
  }
}

/** `SameSite` is not enough: a page on another port of this host, or on a sibling domain, is the same site. */
export function refuseCrossOriginWrite(request: Request): void {
  if (['GET', 'HEAD'].includes(request.method) || isSameOrigin(request)) return;
  const message =
    "A browser may make changes only from Purser's own pages. " +
    'A program sends the header "Authorization: Bearer TOKEN" to /v1 instead.';
  throw new PurserError('forbidden', 'cross_origin', message);
}

/** Browsers send `Sec-Fetch-Site` only to HTTPS and to loopback. */
function isSameOrigin(request: Request): boolean {
  const site = request.get('Sec-Fetch-Site');
  if (site !== undefined) return site === 'same-origin';
  const origin = request.get('Origin') ?? '';
  return URL.canParse(origin) && new URL(origin).host === request.host;
}
