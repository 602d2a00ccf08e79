import { Body, Controller, Headers, Param, Post, Query, Res } from '@nestjs/common';
import { ApiBody, ApiHeader, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { Run } from '@purser/shared-types';
import type { Response } from 'express';
import { type Caller, RequireRole, SignedIn } from '../../platform/auth/index.js';
import { SECOND_MS } from '../../platform/clock/index.js';
import { disconnection } from '../../platform/events/index.js';
import { Operation } from '../../platform/http/index.js';
import { RunStarter } from './run-starter.js';
import { RunDto, StartRunInputDto, StartRunQuery } from './run.dto.js';
import { isAtRest, Runs } from './runs.js';

@Controller('v1/agents')
@ApiTags('Runs')
export class AgentRunsController {
  constructor(
    private readonly starter: RunStarter,
    private readonly runs: Runs,
  ) {}

  @Post(':id/runs')
  @RequireRole('runner')
  @Operation({ summary: 'Run an agent', reply: RunDto, status: 202 })
  @ApiResponse({
    status: 200,
    description: 'With `wait`: the run has ended, or waits for a person.',
    type: RunDto,
  })
  @ApiBody({ type: StartRunInputDto, required: false })
  @ApiHeader({ name: 'Idempotency-Key', required: false, description: 'Sent again, it gives the same run.' })
  async startAgentRun(
    @Param('id') agentId: string,
    @Query() { test, wait }: StartRunQuery,
    @Body() { input }: StartRunInputDto,
    @Headers('Idempotency-Key') key: string | undefined,
    @SignedIn() { actor, role }: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Run> {
    const origin = { source: 'manual', test, role } as const;
    const id = await this.starter.start({
      agentId,
      input,
      origin,
      actor,
      idempotencyKey: key === '' ? undefined : key,
    });
    response.location(`/v1/runs/${id}`);
    if (wait === undefined) return this.runs.get(id);

    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), wait * SECOND_MS);
    const signal = AbortSignal.any([patience.signal, disconnection(response)]);
    const run = await this.runs.waitForRest(id, signal).finally(() => clearTimeout(timer));
    if (isAtRest(run)) response.status(200);
    return run;
  }
}
