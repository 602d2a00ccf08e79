import { Module } from '@nestjs/common';
import { AuditModule } from '../../safety/audit/index.js';
import { SkillsModule } from '../skills/index.js';
import { ToolsModule } from '../tools/index.js';
import { AgentStore } from './agent-store.js';
import { AgentSync } from './agent-sync.js';
import { AgentWarnings } from './agent-warnings.js';
import { AgentsController } from './agents.controller.js';
import { Agents } from './agents.js';

@Module({
  imports: [AuditModule, ToolsModule, SkillsModule],
  controllers: [AgentsController],
  providers: [AgentStore, AgentWarnings, AgentSync, Agents],
  exports: [Agents],
})
export class AgentsModule {}
