import { AsyncLocalStorage } from 'node:async_hooks';
import { Injectable } from '@nestjs/common';
import type { RiskTier, TriggerSource } from '@purser/shared-types';

/** What the code beneath a run may do. It is rebuilt from rows for each unit of work. */
export interface RunScope {
  readonly runId: string;
  readonly stepId: string;
  readonly triggerSource: TriggerSource;
  readonly test: boolean;
  readonly ceiling: RiskTier;
  /** The tools that the definition names, whatever their tier. */
  readonly allowedTools: ReadonlySet<string>;
}

@Injectable()
export class RunContext {
  private readonly storage = new AsyncLocalStorage<RunScope>();

  get current(): RunScope | undefined {
    return this.storage.getStore();
  }

  enter<Result>(scope: RunScope, work: () => Result): Result {
    return this.storage.run(scope, work);
  }
}
