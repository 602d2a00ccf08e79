import { Module } from '@nestjs/common';
import { EventsModule } from '../../platform/events/index.js';
import { AuditModule } from '../../safety/audit/index.js';
import { ChangeFeed } from './change-feed.js';
import { ChangesController } from './changes.controller.js';

@Module({ imports: [EventsModule, AuditModule], controllers: [ChangesController], providers: [ChangeFeed] })
export class ChangesModule {}
