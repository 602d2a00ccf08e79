import { Injectable } from '@nestjs/common';
import { parseCookie } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';
import { Settings } from '../config/index.js';
import { hashSecret } from './secrets.js';
import { LIFETIMES_MS } from './stand-ins.js';

/** Where a browser keeps its session's secret. */
@Injectable()
export class SessionCookie {
  private readonly name: string;

  constructor({ dataDir }: Settings) {
    // Cookies ignore ports, so two servers on one host would otherwise sign each other's users out.
    this.name = `purser_session_${hashSecret(dataDir).slice(0, 8)}`;
  }

  read(request: Request): string | undefined {
    return parseCookie(request.get('Cookie') ?? '')[this.name];
  }

  set(response: Response, secret: string): void {
    response.cookie(this.name, secret, { ...attributesFor(response.req), maxAge: LIFETIMES_MS.session });
  }

  clear(response: Response): void {
    response.clearCookie(this.name, attributesFor(response.req));
  }
}

function attributesFor(request: Request): CookieOptions {
  // Behind a TLS proxy that is not declared as trusted, only the origin shows that the browser uses HTTPS.
  const secure = request.secure || request.get('Origin')?.startsWith('https://');
  return { httpOnly: true, sameSite: 'strict', path: '/', secure };
}
