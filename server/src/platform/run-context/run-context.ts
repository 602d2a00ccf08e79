import { AsyncLocalStorage } from 'node:async_hooks';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { Actor, RiskTier, TriggerSource } from '@purser/shared-types';

/** What the code beneath a run may do. It is rebuilt from rows for each unit of work. */
export interface RunScope {
  readonly runId: string;
  readonly stepId: string;
  /** The same when a call is made again after a crash. */
  readonly callId: string;
  readonly triggerSource: TriggerSource;
  readonly test: boolean;
  readonly agentId: string | null;
  readonly workflowId: string | null;
  /** For a run that a tool started: whoever started that tool's run. */
  readonly startedBy: Actor;
  readonly ceiling: RiskTier;
  /** The tools that the definition names, whatever their tier. */
  readonly allowedTools: ReadonlySet<string>;
}

@Injectable()
export class RunContext implements OnApplicationShutdown {
  private readonly storage = new AsyncLocalStorage<RunScope>();

  get current(): RunScope | undefined {
    return this.storage.getStore();
  }

  /** For code behind the guards, which let nothing through without a scope. */
  get required(): RunScope {
    if (!this.current) throw new Error('This code runs only inside a run.');
    return this.current;
  }

  enter<Result>(scope: RunScope, work: () => Result): Result {
    return this.storage.run(scope, work);
  }

  /** Until it is disabled, a storage slows every promise in the process. */
  onApplicationShutdown(): void {
    this.storage.disable();
  }
}
