import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AuthGuard } from './auth.guard.js';
import { Revocations } from './revocations.js';
import { SessionCookie } from './session-cookie.js';
import { SignIn } from './sign-in.js';
import { StandIns } from './stand-ins.js';
import { TokenStore } from './token-store.js';

const SHARED = [TokenStore, SignIn, StandIns, SessionCookie];

@Module({
  providers: [...SHARED, Revocations, { provide: APP_GUARD, useClass: AuthGuard }],
  exports: SHARED,
})
export class AuthModule {}
