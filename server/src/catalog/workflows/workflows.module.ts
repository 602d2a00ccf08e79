import { Module } from '@nestjs/common';
import { VenuesModule } from '../../connectors/venues/index.js';
import { AuditModule } from '../../safety/audit/index.js';
import { AgentsModule } from '../agents/index.js';
import { ToolsModule } from '../tools/index.js';
import { WorkflowValidator } from './validation/workflow-validator.js';
import { WorkflowStore } from './workflow-store.js';
import { WorkflowsController } from './workflows.controller.js';
import { Workflows } from './workflows.js';

@Module({
  imports: [VenuesModule, AuditModule, ToolsModule, AgentsModule],
  controllers: [WorkflowsController],
  providers: [WorkflowStore, WorkflowValidator, Workflows],
  exports: [WorkflowValidator, Workflows],
})
export class WorkflowsModule {}
