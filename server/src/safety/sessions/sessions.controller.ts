import { Body, Controller, Delete, Get, Post, Req, Res, UseGuards } from '@nestjs/common';
import type { SessionState, SignInLink } from '@purser/shared-types';
import type { Request, Response } from 'express';
import {
  Public,
  RequireRole,
  SameOriginGuard,
  SessionCookie,
  type SignedInResponse,
  type StandIn,
} from '../../platform/auth/index.js';
import { toTimestamp } from '../../platform/clock/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { Operation } from '../../platform/http/index.js';
import { SessionStateDto, SignInInputDto, SignInLinkDto } from './session.dto.js';
import { type Browser, Sessions } from './sessions.js';

@Controller()
export class SessionsController {
  constructor(
    private readonly sessions: Sessions,
    private readonly cookie: SessionCookie,
  ) {}

  @Get('auth/session')
  @Public()
  @Operation({ summary: "Show this browser's session, if it has one", reply: SessionStateDto })
  async getSession(@Req() request: Request): Promise<SessionState> {
    return stateOf(await this.sessions.find(this.browserOf(request)));
  }

  @Post('auth/session')
  @Public()
  @UseGuards(SameOriginGuard)
  @Operation({
    summary: 'Sign a browser in, with a token or the code of a sign-in link',
    description: "Sets a cookie that stands in for the token for 14 days. Only for Purser's own pages.",
    reply: SessionStateDto,
  })
  async signIn(
    @Body() input: SignInInputDto,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SessionState> {
    const session = await this.sessions.start(input, this.browserOf(response.req));
    this.cookie.set(response, session.secret);
    return stateOf(session);
  }

  @Delete('auth/session')
  @Public()
  @UseGuards(SameOriginGuard)
  @Operation({ summary: 'Sign a browser out', reply: SessionStateDto })
  async signOut(@Res({ passthrough: true }) response: Response): Promise<SessionState> {
    await this.sessions.end(this.browserOf(response.req));
    this.cookie.clear(response);
    return { session: null };
  }

  @Post('v1/sign-in-links')
  @RequireRole('viewer')
  @Operation({
    summary: "Create a link that signs one browser in, with this token's rights",
    description: 'It works once, within 15 minutes. A session cannot ask for one.',
    reply: SignInLinkDto,
    status: 201,
  })
  createSignInLink(@Res({ passthrough: true }) { locals }: SignedInResponse): Promise<SignInLink> {
    if (locals.bySession) {
      const message = 'A session cannot renew itself. Send a token, or run "purser sign-in".';
      throw new PurserError('forbidden', 'bearer_required', message);
    }
    return this.sessions.createLink(locals.caller);
  }

  private browserOf(request: Request): Browser {
    return { address: request.ip ?? '', secret: this.cookie.read(request) };
  }
}

function stateOf(session: StandIn | undefined): SessionState {
  if (!session) return { session: null };
  const { caller, expiresAt } = session;
  return { session: { name: caller.actor.name, role: caller.role, expires_at: toTimestamp(expiresAt) } };
}
