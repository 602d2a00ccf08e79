import { Injectable } from '@nestjs/common';
import { RunContext } from '../../platform/run-context/index.js';
import { whyAboveTier } from './ceiling.js';
import { type Denial, type GuardedTool, NO_RUN_CONTEXT, type ToolGuard } from './tool-guard.js';

@Injectable()
export class TierGuard implements ToolGuard {
  constructor(private readonly context: RunContext) {}

  check({ name, tier }: GuardedTool): Denial | undefined {
    const scope = this.context.current;
    if (!scope) return NO_RUN_CONTEXT;
    if (tier <= scope.ceiling) return undefined;
    return { code: 'tier_exceeded', message: whyAboveTier(name, tier, scope.ceiling) };
  }
}
