import { applyDecorators, Body, Controller, Param, Post, Query, Res, type Type } from '@nestjs/common';
import { ApiBody, ApiHeader, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { Run, StartWorkflowRunInput } from '@purser/shared-types';
import type { Response } from 'express';
import { type Caller, RequireRole, SignedIn } from '../../platform/auth/index.js';
import { SECOND_MS, withDeadline } from '../../platform/clock/index.js';
import { disconnection } from '../../platform/events/index.js';
import { Operation } from '../../platform/http/index.js';
import { RunStarter, type RunTarget } from './run-starter.js';
import { RunDto, StartRunInputDto, StartRunQuery, StartWorkflowRunInputDto } from './run.dto.js';
import { isAtRest, Runs } from './runs.js';

function StartsRun(summary: string, body: Type<object>): MethodDecorator {
  return applyDecorators(
    RequireRole('runner'),
    Operation({ summary, reply: RunDto, status: 202 }),
    ApiResponse({
      status: 200,
      description: 'With `wait`: the run has ended, or waits for a person.',
      type: RunDto,
    }),
    ApiBody({ type: body, required: false }),
    ApiHeader({
      name: 'Idempotency-Key',
      required: false,
      description: 'Sent again, it gives the same run.',
    }),
  );
}

@Controller('v1')
@ApiTags('Runs')
export class StartRunsController {
  constructor(
    private readonly starter: RunStarter,
    private readonly runs: Runs,
  ) {}

  @Post('agents/:id/runs')
  @StartsRun('Run an agent', StartRunInputDto)
  startAgentRun(
    @Param('id') id: string,
    @Query() query: StartRunQuery,
    @Body() body: StartRunInputDto,
    @SignedIn() caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Run> {
    return this.start({ kind: 'agent', id }, { ...query, ...body }, caller, response);
  }

  @Post('workflows/:id/runs')
  @StartsRun('Run a workflow, published or not', StartWorkflowRunInputDto)
  startWorkflowRun(
    @Param('id') id: string,
    @Query() query: StartRunQuery,
    @Body() body: StartWorkflowRunInputDto,
    @SignedIn() caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Run> {
    return this.start({ kind: 'workflow', id }, { ...query, ...body }, caller, response);
  }

  private async start(
    target: RunTarget,
    { test, wait, input, trigger: payload }: StartRunQuery & StartWorkflowRunInput,
    { actor, role }: Caller,
    response: Response,
  ): Promise<Run> {
    const origin = { source: 'manual', test, role } as const;
    const idempotencyKey = response.req.get('Idempotency-Key');
    const id = await this.starter.start({ target, origin, actor, input, payload, idempotencyKey });
    response.location(`/v1/runs/${id}`);
    if (wait === undefined) return this.runs.get(id);

    const run = await withDeadline(wait * SECOND_MS, undefined, (deadline) =>
      this.runs.waitForRest(id, AbortSignal.any([deadline, disconnection(response)])),
    );
    if (isAtRest(run)) response.status(200);
    return run;
  }
}
