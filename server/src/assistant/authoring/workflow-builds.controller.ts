import { Controller, Get, Param, Post, Query, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Page, WorkflowBuild } from '@purser/shared-types';
import type { Request, Response } from 'express';
import { RunEventsQuery } from '../../engine/runs/index.js';
import { type Caller, RequireRole, SignedIn } from '../../platform/auth/index.js';
import { EventStreamReply, EventStreams, sendEvents } from '../../platform/events/index.js';
import { Operation, PageOf } from '../../platform/http/index.js';
import { BuildQuery, WorkflowBuildDto } from './build.dto.js';
import { Builder } from './builder.js';
import { Builds } from './builds.js';

@Controller('v1/workflow-builds')
@ApiTags('Workflows')
export class WorkflowBuildsController {
  constructor(
    private readonly builds: Builds,
    private readonly builder: Builder,
    private readonly streams: EventStreams,
  ) {}

  @Get()
  @RequireRole('viewer')
  @Operation({
    summary: 'List the requests to write or change a workflow, newest first',
    reply: PageOf(WorkflowBuildDto),
  })
  listWorkflowBuilds(@Query() query: BuildQuery): Promise<Page<WorkflowBuild>> {
    return this.builds.list(query);
  }

  @Get(':id')
  @RequireRole('viewer')
  @Operation({ summary: 'Get a workflow build', reply: WorkflowBuildDto })
  getWorkflowBuild(@Param('id') id: string): Promise<WorkflowBuild> {
    return this.builds.get(id);
  }

  @Get(':id/events')
  @RequireRole('viewer')
  @Operation({ summary: "Stream a build's work log" })
  @EventStreamReply()
  async streamWorkflowBuildEvents(
    @Param('id') id: string,
    @Query() { follow }: RunEventsQuery,
    @Req() request: Request,
    @Res() response: Response,
  ): Promise<void> {
    await this.builds.row(id);
    await sendEvents(request, response, (afterSeq, signal) =>
      follow ? this.streams.follow(id, afterSeq, signal) : this.streams.replay(id, afterSeq),
    );
  }

  @Post(':id/cancel')
  @RequireRole('admin')
  @Operation({
    summary: 'Stop a build, which then saves nothing',
    description: 'One that has ended stays as it is.',
    reply: WorkflowBuildDto,
  })
  async cancelWorkflowBuild(@Param('id') id: string, @SignedIn() { actor }: Caller): Promise<WorkflowBuild> {
    await this.builder.cancel(id, actor);
    return this.builds.get(id);
  }
}
