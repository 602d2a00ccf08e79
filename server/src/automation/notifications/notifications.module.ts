import { Module } from '@nestjs/common';
import { MessagingModule } from '../../connectors/messaging/index.js';
import { RunsModule } from '../../engine/runs/index.js';
import { EventsModule } from '../../platform/events/index.js';
import { JobsModule } from '../../platform/jobs/index.js';
import { FundConfirmModule } from '../../safety/fund-confirm/index.js';
import { Inbox } from './inbox.js';
import { NotificationsController } from './notifications.controller.js';
import { Notifier } from './notifier.js';
import { Outbox } from './outbox.js';

@Module({
  imports: [JobsModule, EventsModule, MessagingModule, FundConfirmModule, RunsModule],
  controllers: [NotificationsController],
  providers: [Inbox, Outbox, Notifier],
  exports: [Inbox],
})
export class NotificationsModule {}
