import { Controller, Get, Query } from '@nestjs/common';
import {
  type JsonObject,
  type Page,
  RISK_TIERS,
  type RiskTier,
  type ToolSummary,
} from '@purser/shared-types';
import { RequireRole } from '../../platform/auth/index.js';
import { Operation, pageInMemory, PageOf, PageQuery } from '../../platform/http/index.js';
import { FreeObject, OneOf, Text } from '../../platform/validation/index.js';
import { ToolRegistry } from './tool-registry.js';

class ToolDto implements ToolSummary {
  @Text() name!: string;
  @Text() set!: string;
  @OneOf(RISK_TIERS) tier!: RiskTier;
  @Text() description!: string;
  @FreeObject({ description: 'JSON Schema.' }) parameters!: JsonObject;
}

@Controller('v1/tools')
export class ToolsController {
  constructor(private readonly registry: ToolRegistry) {}

  @Get()
  @RequireRole('viewer')
  @Operation({ summary: 'List the tools that are available', reply: PageOf(ToolDto) })
  listTools(@Query() query: PageQuery): Page<ToolSummary> {
    return pageInMemory(this.registry.list(), query, ({ name }) => name);
  }
}
