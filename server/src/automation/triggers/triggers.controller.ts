import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import type { Page, PublishedEvent, TriggerPreview, TriggerStatus } from '@purser/shared-types';
import { type Caller, RequireRole, SignedIn } from '../../platform/auth/index.js';
import { Operation, PageOf } from '../../platform/http/index.js';
import { EventBus } from './event-bus.js';
import { TriggerPreviews } from './trigger-previews.js';
import {
  EventInputDto,
  PublishedEventDto,
  TriggerPreviewDto,
  TriggerPreviewInputDto,
  TriggerQuery,
  TriggerStatusDto,
} from './trigger.dto.js';
import { Triggers } from './triggers.js';

@Controller('v1')
export class TriggersController {
  constructor(
    private readonly triggers: Triggers,
    private readonly events: EventBus,
    private readonly previews: TriggerPreviews,
  ) {}

  @Get('triggers')
  @RequireRole('viewer')
  @Operation({
    summary: 'List triggers, each with its state, next time and history',
    reply: PageOf(TriggerStatusDto),
  })
  listTriggers(@Query() query: TriggerQuery): Promise<Page<TriggerStatus>> {
    return this.triggers.list(query);
  }

  @Post('triggers/preview')
  @RequireRole('viewer')
  @Operation({
    summary: 'Check a trigger, and show when it would fire',
    description: 'Saves nothing. An invalid trigger gives 200 with `valid: false`.',
    reply: TriggerPreviewDto,
  })
  previewTrigger(@Body() { trigger }: TriggerPreviewInputDto): Promise<TriggerPreview> {
    return this.previews.preview(trigger);
  }

  @Get('triggers/:id')
  @RequireRole('viewer')
  @Operation({ summary: 'Get a trigger', reply: TriggerStatusDto })
  getTrigger(@Param('id') id: string): Promise<TriggerStatus> {
    return this.triggers.get(id);
  }

  @Post('triggers/:id/resume')
  @RequireRole('admin')
  @Operation({ summary: 'Arm a paused trigger again', reply: TriggerStatusDto })
  resumeTrigger(@Param('id') id: string, @SignedIn() { actor }: Caller): Promise<TriggerStatus> {
    return this.triggers.resume(id, actor);
  }

  @Post('events')
  @RequireRole('runner')
  @Operation({
    summary: 'Publish an event to the triggers that listen for it',
    reply: PublishedEventDto,
    status: 202,
  })
  publishEvent(@Body() event: EventInputDto, @SignedIn() { actor }: Caller): Promise<PublishedEvent> {
    return this.events.publish(event, actor);
  }
}
