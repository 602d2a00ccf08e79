import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/index.js';
import { AddressBook } from './address-book.js';
import { AllowlistGuard } from './allowlist.guard.js';
import { Freeze } from './freeze.js';
import { PolicyController } from './policy.controller.js';
import { Policy } from './policy.js';
import { SafetyController } from './safety.controller.js';
import { TierGuard } from './tier.guard.js';
import { TOOL_GUARDS, type ToolGuard } from './tool-guard.js';

const GUARDS = [AllowlistGuard, TierGuard];

@Module({
  imports: [AuditModule],
  controllers: [SafetyController, PolicyController],
  providers: [
    Freeze,
    Policy,
    AddressBook,
    ...GUARDS,
    { provide: TOOL_GUARDS, inject: GUARDS, useFactory: (...guards: ToolGuard[]) => guards },
  ],
  exports: [Freeze, Policy, AddressBook, TOOL_GUARDS],
})
export class PolicyModule {}
