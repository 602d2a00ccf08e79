import { Module } from '@nestjs/common';
import { AuthModule } from '../../platform/auth/index.js';
import { AuditModule } from '../audit/index.js';
import { SessionsController } from './sessions.controller.js';
import { Sessions } from './sessions.js';

@Module({ imports: [AuthModule, AuditModule], controllers: [SessionsController], providers: [Sessions] })
export class SessionsModule {}
