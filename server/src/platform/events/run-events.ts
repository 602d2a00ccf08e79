import { Injectable } from '@nestjs/common';
import { type RunEventData, type RunEventType, TERMINAL_RUN_EVENTS } from '@purser/shared-types';
import type { Transaction } from '../database/index.js';
import { EventStreams } from './event-streams.js';

/** Writes to a run's stream, whose name is the run's id. */
@Injectable()
export class RunEvents {
  constructor(private readonly streams: EventStreams) {}

  emit<Type extends RunEventType>(
    tx: Transaction,
    runId: string,
    type: Type,
    data: RunEventData[Type],
  ): Promise<void> {
    const closes = TERMINAL_RUN_EVENTS.includes(type);
    return this.streams.append(tx, runId, { type, data: { run_id: runId, ...data }, closes });
  }
}
