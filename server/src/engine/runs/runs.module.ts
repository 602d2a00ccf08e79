import { Module } from '@nestjs/common';
import { AgentsModule } from '../../catalog/agents/index.js';
import { ToolsModule } from '../../catalog/tools/index.js';
import { WorkflowsModule } from '../../catalog/workflows/index.js';
import { EventsModule } from '../../platform/events/index.js';
import { JobsModule } from '../../platform/jobs/index.js';
import { AuditModule } from '../../safety/audit/index.js';
import { FundConfirmModule } from '../../safety/fund-confirm/index.js';
import { AgentLoopModule } from '../agent-loop/index.js';
import { ToolCallsModule } from '../tool-calls/index.js';
import { RunFinisher } from './run-finisher.js';
import { RunStarter } from './run-starter.js';
import { RunWorker } from './run-worker.js';
import { RunsController } from './runs.controller.js';
import { Runs } from './runs.js';
import { Sequencer } from './sequencer.js';
import { StartRunsController } from './start-runs.controller.js';
import { AgentTurnRunner } from './steps/agent-turn.step.js';
import { ConditionRunner } from './steps/condition.step.js';
import { SendMessageRunner } from './steps/send-message.step.js';
import { SingleCall } from './steps/single-call.js';
import { STEP_RUNNERS, type StepRunner } from './steps/step-runner.js';
import { ToolCallRunner } from './steps/tool-call.step.js';
import { WaitRunner } from './steps/wait.step.js';

const RUNNERS = [ToolCallRunner, AgentTurnRunner, SendMessageRunner, ConditionRunner, WaitRunner];

@Module({
  imports: [
    JobsModule,
    EventsModule,
    AuditModule,
    FundConfirmModule,
    ToolsModule,
    AgentsModule,
    WorkflowsModule,
    ToolCallsModule,
    AgentLoopModule,
  ],
  controllers: [StartRunsController, RunsController],
  providers: [
    Runs,
    RunStarter,
    RunFinisher,
    RunWorker,
    Sequencer,
    SingleCall,
    ...RUNNERS,
    { provide: STEP_RUNNERS, inject: RUNNERS, useFactory: (...runners: StepRunner[]) => runners },
  ],
  exports: [RunStarter, RunWorker, Runs],
})
export class RunsModule {}
