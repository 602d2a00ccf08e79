import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AuthGuard } from './auth.guard.js';
import { SignIn } from './sign-in.js';
import { TokenStore } from './token-store.js';

@Module({
  providers: [TokenStore, SignIn, { provide: APP_GUARD, useClass: AuthGuard }],
  exports: [TokenStore],
})
export class AuthModule {}
