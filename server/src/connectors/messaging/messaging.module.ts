import { Module } from '@nestjs/common';
import { Channels } from './channels.js';
import { systemTimers, Timers } from './timers.js';

@Module({ providers: [Channels, { provide: Timers, useValue: systemTimers }], exports: [Channels, Timers] })
export class MessagingModule {}
