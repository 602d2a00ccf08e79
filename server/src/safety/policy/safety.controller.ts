import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import type { FreezeState } from '@purser/shared-types';
import { type Caller, RequireRole, SignedIn } from '../../platform/auth/index.js';
import { Operation } from '../../platform/http/index.js';
import { FreezeInputDto, FreezeStateDto } from './freeze.dto.js';
import { Freeze } from './freeze.js';

@Controller('v1/safety')
export class SafetyController {
  constructor(private readonly freeze: Freeze) {}

  @Get('freeze')
  @RequireRole('viewer')
  @Operation({ summary: 'Show whether fund moves are frozen, by whom and why', reply: FreezeStateDto })
  getFreeze(): Promise<FreezeState> {
    return this.freeze.state();
  }

  @Post('freeze')
  @RequireRole('approver')
  @Operation({ summary: 'Stop every fund move', reply: FreezeStateDto })
  @ApiBody({ type: FreezeInputDto, required: false })
  freezeFunds(@Body() { reason }: FreezeInputDto, @SignedIn() { actor }: Caller): Promise<FreezeState> {
    return this.freeze.set(true, actor, reason);
  }

  @Post('unfreeze')
  @RequireRole('admin')
  @Operation({ summary: 'Allow fund moves again', reply: FreezeStateDto })
  @ApiBody({ type: FreezeInputDto, required: false })
  unfreezeFunds(@Body() { reason }: FreezeInputDto, @SignedIn() { actor }: Caller): Promise<FreezeState> {
    return this.freeze.set(false, actor, reason);
  }
}
