import { Body, Controller, Delete, Get, Post, Query, Req, Res } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import type { MarkedRead, NotificationPage, UnreadCount } from '@purser/shared-types';
import type { Request, Response } from 'express';
import { RequireRole } from '../../platform/auth/index.js';
import { EventStreamReply, EventStreams, sendEvents } from '../../platform/events/index.js';
import { Operation } from '../../platform/http/index.js';
import { Inbox, INBOX_STREAM } from './inbox.js';
import {
  MarkedReadDto,
  MarkReadInputDto,
  NotificationPageDto,
  NotificationQuery,
  UnreadCountDto,
} from './notification.dto.js';

@Controller('v1/notifications')
export class NotificationsController {
  constructor(
    private readonly inbox: Inbox,
    private readonly streams: EventStreams,
  ) {}

  @Get()
  @RequireRole('viewer')
  @Operation({ summary: 'List notifications, newest first', reply: NotificationPageDto })
  listNotifications(@Query() query: NotificationQuery): Promise<NotificationPage> {
    return this.inbox.list(query);
  }

  @Get('stream')
  @RequireRole('viewer')
  @Operation({
    summary: 'Stream changes to the notifications',
    description:
      '`notification:new`, `notification:read` and `notification:cleared`, each with `unread`. It never closes.',
  })
  @EventStreamReply()
  streamNotifications(@Req() request: Request, @Res() response: Response): Promise<void> {
    return sendEvents(request, response, (afterSeq, signal) =>
      this.streams.follow(INBOX_STREAM, afterSeq, signal),
    );
  }

  @Post('read')
  @RequireRole('approver')
  @Operation({ summary: 'Mark notifications as read', reply: MarkedReadDto })
  @ApiBody({ type: MarkReadInputDto, required: false })
  markNotificationsRead(@Body() { ids }: MarkReadInputDto): Promise<MarkedRead> {
    return this.inbox.markRead(ids);
  }

  @Delete()
  @RequireRole('admin')
  @Operation({ summary: 'Remove all notifications', reply: UnreadCountDto })
  clearNotifications(): Promise<UnreadCount> {
    return this.inbox.clear();
  }
}
