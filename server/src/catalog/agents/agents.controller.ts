import { Body, Controller, Delete, Get, Headers, Param, Patch, Post, Query, Res } from '@nestjs/common';
import { ApiBody, ApiHeader } from '@nestjs/swagger';
import type { Agent, AgentDefinition, AgentSyncResult, Page, SavedAgent } from '@purser/shared-types';
import type { Response } from 'express';
import { type Caller, RequireRole, SignedIn } from '../../platform/auth/index.js';
import { Operation, PageOf } from '../../platform/http/index.js';
import { DefinitionQuery, IF_MATCH, tagged, versionsIn } from '../definitions/index.js';
import { AgentInputDto } from './agent-input.dto.js';
import { AgentSync } from './agent-sync.js';
import {
  AgentDefinitionDto,
  AgentDto,
  AgentPatchDto,
  AgentSyncResultDto,
  ImportQuery,
  SavedAgentDto,
} from './agent.dto.js';
import { Agents } from './agents.js';

@Controller('v1/agents')
export class AgentsController {
  constructor(
    private readonly agents: Agents,
    private readonly files: AgentSync,
  ) {}

  @Get()
  @RequireRole('viewer')
  @Operation({ summary: 'List agents', reply: PageOf(AgentDto) })
  listAgents(@Query() query: DefinitionQuery): Promise<Page<Agent>> {
    return this.agents.list(query);
  }

  @Post()
  @RequireRole('admin')
  @Operation({ summary: 'Create an agent', reply: SavedAgentDto, status: 201 })
  @ApiBody({ type: AgentInputDto })
  createAgent(@Body() sent: unknown, @SignedIn() { actor }: Caller): Promise<SavedAgent> {
    return this.agents.create(sent, actor);
  }

  @Post('import')
  @RequireRole('admin')
  @Operation({ summary: 'Import an exported agent', reply: SavedAgentDto, status: 201 })
  @ApiBody({ type: AgentInputDto })
  importAgent(
    @Body() sent: unknown,
    @Query() query: ImportQuery,
    @SignedIn() { actor }: Caller,
  ): Promise<SavedAgent> {
    return this.agents.import(sent, actor, query);
  }

  @Post('sync')
  @RequireRole('admin')
  @Operation({ summary: "Rescan the data folder's agents/", reply: AgentSyncResultDto })
  syncAgents(@SignedIn() { actor }: Caller): Promise<AgentSyncResult> {
    return this.files.sync(actor);
  }

  @Get(':id')
  @RequireRole('viewer')
  @Operation({ summary: 'Get an agent', reply: AgentDto })
  async getAgent(@Param('id') id: string, @Res({ passthrough: true }) response: Response): Promise<Agent> {
    return tagged(response, await this.agents.get(id));
  }

  @Patch(':id')
  @RequireRole('admin')
  @Operation({
    summary: 'Change an agent, and raise its version',
    description: 'A field replaces the stored one, except that `limits` merges. `null` restores a default.',
    reply: SavedAgentDto,
  })
  @ApiBody({ type: AgentPatchDto })
  @ApiHeader(IF_MATCH)
  async updateAgent(
    @Param('id') id: string,
    @Body() patch: unknown,
    @Headers('If-Match') ifMatch: string | undefined,
    @SignedIn() { actor }: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SavedAgent> {
    return tagged(response, await this.agents.update(id, patch, actor, versionsIn(ifMatch)));
  }

  @Delete(':id')
  @RequireRole('admin')
  @Operation({ summary: 'Archive an agent. Runs in flight go on', reply: AgentDto })
  @ApiHeader(IF_MATCH)
  archiveAgent(
    @Param('id') id: string,
    @Headers('If-Match') ifMatch: string | undefined,
    @SignedIn() { actor }: Caller,
  ): Promise<Agent> {
    return this.agents.archive(id, actor, versionsIn(ifMatch));
  }

  @Post(':id/restore')
  @RequireRole('admin')
  @Operation({ summary: 'Restore an archived agent', reply: AgentDto })
  restoreAgent(@Param('id') id: string, @SignedIn() { actor }: Caller): Promise<Agent> {
    return this.agents.restore(id, actor);
  }

  @Get(':id/export')
  @RequireRole('viewer')
  @Operation({ summary: 'Export an agent, to import, post or drop into agents/', reply: AgentDefinitionDto })
  exportAgent(@Param('id') id: string): Promise<AgentDefinition> {
    return this.agents.export(id);
  }
}
