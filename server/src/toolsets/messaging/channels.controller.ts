import { Controller, Get, Param, Post, Query } from '@nestjs/common';
import type { ChannelSummary, Delivery, Page } from '@purser/shared-types';
import { Channels } from '../../connectors/messaging/index.js';
import { type Caller, RequireRole, SignedIn } from '../../platform/auth/index.js';
import { Operation, pageInMemory, PageOf, PageQuery } from '../../platform/http/index.js';
import { ChannelTester } from './channel-tester.js';
import { ChannelDto, DeliveryDto } from './channel.dto.js';

@Controller('v1/channels')
export class ChannelsController {
  constructor(
    private readonly channels: Channels,
    private readonly tester: ChannelTester,
  ) {}

  @Get()
  @RequireRole('viewer')
  @Operation({ summary: 'List the outside channels, and what each still needs', reply: PageOf(ChannelDto) })
  listChannels(@Query() query: PageQuery): Page<ChannelSummary> {
    return pageInMemory(this.channels.list(), query, ({ id }) => id);
  }

  @Post(':id/test')
  @RequireRole('admin')
  @Operation({
    summary: 'Send a test message',
    description: 'Gives 409 if the channel is not configured, and 502 if the service refuses the message.',
    reply: DeliveryDto,
  })
  testChannel(@Param('id') id: string, @SignedIn() { actor }: Caller): Promise<Delivery> {
    return this.tester.test(id, actor);
  }
}
