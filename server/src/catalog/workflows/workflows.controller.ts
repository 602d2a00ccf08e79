import { Body, Controller, Delete, Get, Headers, Param, Patch, Post, Query, Res } from '@nestjs/common';
import { ApiBody, ApiHeader } from '@nestjs/swagger';
import type {
  Page,
  SavedWorkflow,
  Workflow,
  WorkflowDefinition,
  WorkflowValidation,
  WorkflowVersion,
} from '@purser/shared-types';
import type { Response } from 'express';
import { type Caller, RequireRole, SignedIn } from '../../platform/auth/index.js';
import { Operation, PageOf, PageQuery } from '../../platform/http/index.js';
import { DefinitionQuery, IF_MATCH, tagged, versionsIn } from '../definitions/index.js';
import { WorkflowValidator } from './validation/workflow-validator.js';
import {
  RevertWorkflowInputDto,
  SavedWorkflowDto,
  WorkflowDefinitionDto,
  WorkflowDto,
  WorkflowInputDto,
  WorkflowPatchDto,
  WorkflowValidationDto,
  WorkflowVersionDto,
} from './workflow.dto.js';
import { Workflows } from './workflows.js';

@Controller('v1/workflows')
export class WorkflowsController {
  constructor(
    private readonly workflows: Workflows,
    private readonly validator: WorkflowValidator,
  ) {}

  @Get()
  @RequireRole('viewer')
  @Operation({ summary: 'List workflows', reply: PageOf(WorkflowDto) })
  listWorkflows(@Query() query: DefinitionQuery): Promise<Page<Workflow>> {
    return this.workflows.list(query);
  }

  @Post()
  @RequireRole('admin')
  @Operation({ summary: 'Create a workflow, as a draft', reply: SavedWorkflowDto, status: 201 })
  @ApiBody({ type: WorkflowInputDto })
  createWorkflow(@Body() sent: unknown, @SignedIn() { actor }: Caller): Promise<SavedWorkflow> {
    return this.workflows.create(sent, actor);
  }

  @Post('validate')
  @RequireRole('viewer')
  @Operation({ summary: 'List every problem of a workflow, and save nothing', reply: WorkflowValidationDto })
  @ApiBody({ type: WorkflowInputDto })
  async validateWorkflow(@Body() sent: unknown): Promise<WorkflowValidation> {
    const { draft, ...validation } = await this.validator.validate(sent);
    return validation;
  }

  @Get(':id')
  @RequireRole('viewer')
  @Operation({ summary: 'Get a workflow', reply: WorkflowDto })
  async getWorkflow(
    @Param('id') id: string,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Workflow> {
    return tagged(response, await this.workflows.get(id));
  }

  @Patch(':id')
  @RequireRole('admin')
  @Operation({
    summary: 'Change a workflow for new runs, and raise its version',
    description:
      'A field replaces the stored one. Adding or altering a fund move returns the workflow to draft.',
    reply: SavedWorkflowDto,
  })
  @ApiBody({ type: WorkflowPatchDto })
  @ApiHeader(IF_MATCH)
  async updateWorkflow(
    @Param('id') id: string,
    @Body() patch: unknown,
    @Headers('If-Match') ifMatch: string | undefined,
    @SignedIn() { actor }: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SavedWorkflow> {
    return tagged(response, await this.workflows.update(id, patch, actor, versionsIn(ifMatch)));
  }

  @Delete(':id')
  @RequireRole('admin')
  @Operation({ summary: 'Archive a workflow, and disarm it. Runs in flight go on', reply: WorkflowDto })
  @ApiHeader(IF_MATCH)
  archiveWorkflow(
    @Param('id') id: string,
    @SignedIn() { actor }: Caller,
    @Headers('If-Match') ifMatch?: string,
  ): Promise<Workflow> {
    return this.workflows.setArchived(id, true, actor, versionsIn(ifMatch));
  }

  @Post(':id/restore')
  @RequireRole('admin')
  @Operation({ summary: 'Restore an archived workflow, as a draft', reply: WorkflowDto })
  restoreWorkflow(@Param('id') id: string, @SignedIn() { actor }: Caller): Promise<Workflow> {
    return this.workflows.setArchived(id, false, actor);
  }

  @Post(':id/revert')
  @RequireRole('admin')
  @Operation({
    summary: "Go back: save an earlier version's definition as the next version",
    reply: SavedWorkflowDto,
  })
  @ApiHeader(IF_MATCH)
  async revertWorkflow(
    @Param('id') id: string,
    @Body() input: RevertWorkflowInputDto,
    @Headers('If-Match') ifMatch: string | undefined,
    @SignedIn() { actor }: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SavedWorkflow> {
    return tagged(response, await this.workflows.revert(id, input, actor, versionsIn(ifMatch)));
  }

  @Post(':id/publish')
  @RequireRole('admin')
  @Operation({
    summary: "Arm a workflow's triggers",
    description: '409, naming the variable, if a tool, channel or chain that it needs is not configured.',
    reply: SavedWorkflowDto,
  })
  @ApiHeader(IF_MATCH)
  publishWorkflow(
    @Param('id') id: string,
    @SignedIn() { actor }: Caller,
    @Headers('If-Match') ifMatch?: string,
  ): Promise<SavedWorkflow> {
    return this.workflows.publish(id, actor, versionsIn(ifMatch));
  }

  @Post(':id/unpublish')
  @RequireRole('admin')
  @Operation({ summary: "Disarm a workflow's triggers", reply: WorkflowDto })
  unpublishWorkflow(@Param('id') id: string, @SignedIn() { actor }: Caller): Promise<Workflow> {
    return this.workflows.unpublish(id, actor);
  }

  @Get(':id/export')
  @RequireRole('viewer')
  @Operation({ summary: 'Export a workflow, to post as it is', reply: WorkflowDefinitionDto })
  exportWorkflow(@Param('id') id: string): Promise<WorkflowDefinition> {
    return this.workflows.export(id);
  }

  @Get(':id/versions')
  @RequireRole('viewer')
  @Operation({ summary: "List a workflow's versions, newest first", reply: PageOf(WorkflowVersionDto) })
  listWorkflowVersions(@Param('id') id: string, @Query() query: PageQuery): Promise<Page<WorkflowVersion>> {
    return this.workflows.versions(id, query);
  }
}
