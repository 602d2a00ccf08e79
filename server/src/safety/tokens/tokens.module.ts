import { Module } from '@nestjs/common';
import { AuthModule } from '../../platform/auth/index.js';
import { AuditModule } from '../audit/index.js';
import { TokensController } from './tokens.controller.js';
import { Tokens } from './tokens.js';

@Module({ imports: [AuthModule, AuditModule], controllers: [TokensController], providers: [Tokens] })
export class TokensModule {}
