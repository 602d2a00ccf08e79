import { Injectable } from '@nestjs/common';
import { RunContext } from '../../platform/run-context/index.js';
import { type Denial, type GuardedTool, NO_RUN_CONTEXT, type ToolGuard } from './tool-guard.js';

@Injectable()
export class AllowlistGuard implements ToolGuard {
  constructor(private readonly context: RunContext) {}

  check({ name }: GuardedTool): Denial | undefined {
    const scope = this.context.current;
    if (!scope) return NO_RUN_CONTEXT;
    if (scope.allowedTools.has(name)) return undefined;
    return { code: 'tool_not_allowed', message: `The tool "${name}" is not one of this agent's tools.` };
  }
}
