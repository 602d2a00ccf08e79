import { Controller, Get, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { RequireRole } from '../../platform/auth/index.js';
import { EventStreamReply, sendEvents } from '../../platform/events/index.js';
import { Operation } from '../../platform/http/index.js';
import { ChangeFeed } from './change-feed.js';

@Controller('v1/changes')
export class ChangesController {
  constructor(private readonly feed: ChangeFeed) {}

  @Get()
  @RequireRole('viewer')
  @Operation({
    summary: 'Stream word of what is worth reading again',
    description:
      'At most one `changed` event each 100 ms, with `{runs, builds, notifications, audit}`: the ids of runs and ' +
      'workflow builds with new events, and whether the notifications or the audit log changed. Nothing is replayed, so read everything ' +
      'again after connecting.',
  })
  @EventStreamReply({ stored: false })
  streamChanges(@Req() request: Request, @Res() response: Response): Promise<void> {
    return sendEvents(request, response, (_afterSeq, signal) => this.feed.follow(signal));
  }
}
