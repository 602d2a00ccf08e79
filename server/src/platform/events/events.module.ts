import { Module } from '@nestjs/common';
import { EventStreams } from './event-streams.js';
import { RunEvents } from './run-events.js';

@Module({ providers: [EventStreams, RunEvents], exports: [EventStreams, RunEvents] })
export class EventsModule {}
