import { Module } from '@nestjs/common';
import { GatewayModule, ToolsModule } from '../../catalog/tools/index.js';
import { EventsModule } from '../../platform/events/index.js';
import { AuditModule } from '../../safety/audit/index.js';
import { FundConfirmModule } from '../../safety/fund-confirm/index.js';
import { ToolCaller } from './tool-caller.js';
import { ToolCalls } from './tool-calls.js';

@Module({
  imports: [EventsModule, AuditModule, FundConfirmModule, ToolsModule, GatewayModule],
  providers: [ToolCalls, ToolCaller],
  exports: [ToolCalls, ToolCaller],
})
export class ToolCallsModule {}
