import { Controller, Get, Param, Post, Query, Req, Res } from '@nestjs/common';
import type { Page, Run, ToolCall } from '@purser/shared-types';
import type { Request, Response } from 'express';
import { type Caller, RequireRole, SignedIn } from '../../platform/auth/index.js';
import { EventStreamReply, EventStreams, sendEvents } from '../../platform/events/index.js';
import { Operation, PageOf, PageQuery } from '../../platform/http/index.js';
import { ToolCalls } from '../tool-calls/index.js';
import { RunWorker } from './run-worker.js';
import { RunDto, RunEventsQuery, RunQuery, ToolCallDto } from './run.dto.js';
import { Runs } from './runs.js';

@Controller('v1/runs')
export class RunsController {
  constructor(
    private readonly runs: Runs,
    private readonly worker: RunWorker,
    private readonly calls: ToolCalls,
    private readonly streams: EventStreams,
  ) {}

  @Get()
  @RequireRole('viewer')
  @Operation({ summary: 'List runs, newest first', reply: PageOf(RunDto) })
  listRuns(@Query() query: RunQuery): Promise<Page<Run>> {
    return this.runs.list(query);
  }

  @Get(':id')
  @RequireRole('viewer')
  @Operation({ summary: 'Get a run', reply: RunDto })
  getRun(@Param('id') id: string): Promise<Run> {
    return this.runs.get(id);
  }

  @Get(':id/tool-calls')
  @RequireRole('viewer')
  @Operation({ summary: "List a run's tool calls and their results, in order", reply: PageOf(ToolCallDto) })
  async listToolCalls(@Param('id') id: string, @Query() query: PageQuery): Promise<Page<ToolCall>> {
    await this.runs.row(id);
    return this.calls.list(id, query);
  }

  @Get(':id/events')
  @RequireRole('viewer')
  @Operation({
    summary: "Stream a run's events",
    description:
      'Server-sent events, numbered from 1: `workflow:started`, `workflow:step`, `agent:delta`, `tool:call`, ' +
      '`tool:result`, `fund:pending` and `fund:updated`. The stream closes after `workflow:completed`, ' +
      '`workflow:failed` or `workflow:cancelled`.',
  })
  @EventStreamReply()
  async streamRunEvents(
    @Param('id') id: string,
    @Query() { follow }: RunEventsQuery,
    @Req() request: Request,
    @Res() response: Response,
  ): Promise<void> {
    await this.runs.row(id);
    await sendEvents(request, response, (afterSeq, signal) =>
      follow ? this.streams.follow(id, afterSeq, signal) : this.streams.replay(id, afterSeq),
    );
  }

  @Post(':id/cancel')
  @RequireRole('runner')
  @Operation({
    summary: 'Cancel a run, and its moves that have not been sent',
    description: 'A move that was sent already is followed to its outcome. 409 if the run has ended.',
    reply: RunDto,
  })
  async cancelRun(@Param('id') id: string, @SignedIn() { actor }: Caller): Promise<Run> {
    await this.worker.cancel(id, actor);
    return this.runs.get(id);
  }
}
