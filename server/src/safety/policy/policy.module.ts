import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/index.js';
import { AllowlistGuard } from './allowlist.guard.js';
import { Freeze } from './freeze.js';
import { SafetyController } from './safety.controller.js';
import { TierGuard } from './tier.guard.js';
import { TOOL_GUARDS, type ToolGuard } from './tool-guard.js';

const GUARDS = [AllowlistGuard, TierGuard];

@Module({
  imports: [AuditModule],
  controllers: [SafetyController],
  providers: [
    Freeze,
    ...GUARDS,
    { provide: TOOL_GUARDS, inject: GUARDS, useFactory: (...guards: ToolGuard[]) => guards },
  ],
  exports: [Freeze, TOOL_GUARDS],
})
export class PolicyModule {}
