import type { RiskTier } from '@purser/shared-types';

export interface GuardedTool {
  name: string;
  tier: RiskTier;
}

export interface Denial {
  code: string;
  message: string;
}

export interface ToolGuard {
  /** Reads the current run context, and gives the reason to refuse the call, or nothing. */
  check(tool: GuardedTool): Denial | undefined;
}

/** Injects every guard, in the order in which they are asked. */
export const TOOL_GUARDS = Symbol('tool guards');

export const NO_RUN_CONTEXT: Denial = {
  code: 'no_run_context',
  message: 'Tools can be called only from inside a run.',
};
