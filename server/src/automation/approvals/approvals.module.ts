import { type DynamicModule, Module } from '@nestjs/common';
import { MessagingModule, TelegramBot, Timers } from '../../connectors/messaging/index.js';
import { RunsModule } from '../../engine/runs/index.js';
import { ApprovalSettings, Redactor } from '../../platform/config/index.js';
import { JobsModule } from '../../platform/jobs/index.js';
import { AuditModule } from '../../safety/audit/index.js';
import { FundConfirmModule } from '../../safety/fund-confirm/index.js';
import { MoveMessages } from './move-messages.js';
import { PressPoller } from './press-poller.js';
import { Presses } from './presses.js';

/** Confirming from Telegram. It is part of the application only when approvers are listed. */
@Module({
  imports: [JobsModule, AuditModule, MessagingModule, FundConfirmModule, RunsModule],
  providers: [MoveMessages, Presses, PressPoller],
})
export class ApprovalsModule {
  static with(settings: ApprovalSettings): DynamicModule {
    const bot = {
      provide: TelegramBot,
      inject: [Timers, Redactor],
      useFactory: (timers: Timers, redactor: Redactor) =>
        new TelegramBot(settings.telegram, timers, redactor),
    };
    return { module: ApprovalsModule, providers: [bot, { provide: ApprovalSettings, useValue: settings }] };
  }
}
