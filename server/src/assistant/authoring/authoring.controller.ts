import { applyDecorators, Body, Controller, Get, Param, Post, Query, Req, Res } from '@nestjs/common';
import { ApiResponse, ApiTags } from '@nestjs/swagger';
import type { WorkflowBuild } from '@purser/shared-types';
import type { Request, Response } from 'express';
import { Workflows } from '../../catalog/workflows/index.js';
import { type Caller, RequireRole, SignedIn } from '../../platform/auth/index.js';
import { EventStreamReply, EventStreams, sendEvents } from '../../platform/events/index.js';
import { Operation } from '../../platform/http/index.js';
import {
  GenerateWorkflowInputDto,
  RefineWorkflowInputDto,
  StartBuildQuery,
  WorkflowBuildDto,
} from './build.dto.js';
import { Builds } from './builds.js';

const EVENTS =
  'Server-sent events: `workflow.started`, `workflow.attempt`, `workflow.patch` (a preview), `workflow.attempt_failed` and ' +
  '`workflow.saving`, then exactly one of `workflow.commit`, `workflow.rollback` and `assistant.message`. ' +
  'The build goes on if the client leaves.';

function StartsBuild(summary: string): MethodDecorator {
  return applyDecorators(
    RequireRole('admin'),
    Operation({ summary, description: EVENTS }),
    EventStreamReply({ stored: false }),
    ApiResponse({ status: 202, description: 'With `stream=false`.', type: WorkflowBuildDto }),
  );
}

@Controller('v1/workflows')
@ApiTags('Workflows')
export class AuthoringController {
  constructor(
    private readonly builds: Builds,
    private readonly workflows: Workflows,
    private readonly streams: EventStreams,
  ) {}

  @Post('generate')
  @StartsBuild('Write a new workflow from a description, and save it as a draft')
  async generateWorkflow(
    @Body() input: GenerateWorkflowInputDto,
    @Query() query: StartBuildQuery,
    @SignedIn() { actor }: Caller,
    @Res() response: Response,
  ): Promise<void> {
    await this.answer(await this.builds.generate(input, actor), query, response);
  }

  @Post(':id/refine')
  @StartsBuild('Change a workflow as a message asks. 409 while another refine is under way')
  async refineWorkflow(
    @Param('id') id: string,
    @Body() input: RefineWorkflowInputDto,
    @Query() query: StartBuildQuery,
    @SignedIn() { actor }: Caller,
    @Res() response: Response,
  ): Promise<void> {
    await this.answer(await this.builds.refine(id, input, actor), query, response);
  }

  @Get(':id/refine/stream')
  @RequireRole('viewer')
  @Operation({
    summary: "Stream a workflow's latest build, whether or not it has ended",
    description: 'With no build, the stream is empty.',
  })
  @EventStreamReply()
  async streamWorkflowRefine(
    @Param('id') id: string,
    @Req() request: Request,
    @Res() response: Response,
  ): Promise<void> {
    await this.workflows.get(id);
    const { streams } = this;
    const { items } = await this.builds.list({ workflow_id: id, limit: 1 });
    await sendEvents(request, response, async function* (afterSeq, signal) {
      for (const build of items) yield* streams.follow(build.id, afterSeq, signal);
    });
  }

  private async answer(build: WorkflowBuild, { stream }: StartBuildQuery, response: Response): Promise<void> {
    response.location(`/v1/workflow-builds/${build.id}`);
    if (stream)
      await sendEvents(response.req, response, (_afterSeq, signal) =>
        this.streams.follow(build.id, 0, signal),
      );
    else response.status(202).json(build);
  }
}
