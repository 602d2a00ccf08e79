import { Module } from '@nestjs/common';
import { AgentsModule } from '../../catalog/agents/index.js';
import { SkillsModule } from '../../catalog/skills/index.js';
import { ToolsModule } from '../../catalog/tools/index.js';
import { WorkflowsModule } from '../../catalog/workflows/index.js';
import { LlmModule } from '../../connectors/llm/index.js';
import { VenuesModule } from '../../connectors/venues/index.js';
import { RunsModule } from '../../engine/runs/index.js';
import { EventsModule } from '../../platform/events/index.js';
import { JobsModule } from '../../platform/jobs/index.js';
import { AuditModule } from '../../safety/audit/index.js';
import { ProposalsModule } from '../proposals/index.js';
import { AuthoringController } from './authoring.controller.js';
import { Briefs } from './brief.js';
import { Builder } from './builder.js';
import { Builds } from './builds.js';
import { Drafter } from './drafter.js';
import { Judge } from './judge.js';
import { Saver } from './saver.js';
import { WorkLog } from './work-log.js';
import { WorkflowBuildsController } from './workflow-builds.controller.js';
import { WorkflowSkill } from './workflow.skill.js';

@Module({
  imports: [
    EventsModule,
    JobsModule,
    LlmModule,
    VenuesModule,
    AuditModule,
    ToolsModule,
    SkillsModule,
    AgentsModule,
    WorkflowsModule,
    RunsModule,
    ProposalsModule,
  ],
  controllers: [AuthoringController, WorkflowBuildsController],
  providers: [WorkflowSkill, WorkLog, Builds, Briefs, Drafter, Judge, Saver, Builder],
  exports: [Builds],
})
export class AuthoringModule {}
