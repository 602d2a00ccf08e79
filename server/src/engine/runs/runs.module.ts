import { Module } from '@nestjs/common';
import { AgentsModule } from '../../catalog/agents/index.js';
import { EventsModule } from '../../platform/events/index.js';
import { JobsModule } from '../../platform/jobs/index.js';
import { AuditModule } from '../../safety/audit/index.js';
import { FundConfirmModule } from '../../safety/fund-confirm/index.js';
import { AgentLoopModule } from '../agent-loop/index.js';
import { AgentRunsController } from './agent-runs.controller.js';
import { RunFinisher } from './run-finisher.js';
import { RunStarter } from './run-starter.js';
import { RunWorker } from './run-worker.js';
import { RunsController } from './runs.controller.js';
import { Runs } from './runs.js';

@Module({
  imports: [JobsModule, EventsModule, AuditModule, FundConfirmModule, AgentsModule, AgentLoopModule],
  controllers: [AgentRunsController, RunsController],
  providers: [Runs, RunStarter, RunFinisher, RunWorker],
  exports: [RunStarter],
})
export class RunsModule {}
