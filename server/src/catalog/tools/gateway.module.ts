import { Module } from '@nestjs/common';
import { AuditModule } from '../../safety/audit/index.js';
import { FundConfirmModule } from '../../safety/fund-confirm/index.js';
import { PolicyModule } from '../../safety/policy/index.js';
import { ToolGateway } from './tool-gateway.js';
import { ToolsModule } from './tools.module.js';

/** Apart from `ToolsModule`, so that a tool set which registers its tools cannot call them. */
@Module({
  imports: [ToolsModule, PolicyModule, FundConfirmModule, AuditModule],
  providers: [ToolGateway],
  exports: [ToolGateway],
})
export class GatewayModule {}
