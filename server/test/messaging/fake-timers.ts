import { Timers } from '../../src/connectors/messaging/index.js';
import type { FakeClock } from '../fake-clock.js';

/** A pause only moves the clock. A timeout runs out only when the test says so. */
export class FakeTimers extends Timers {
  readonly pausesMs: number[] = [];
  private readonly running = new Set<() => void>();

  constructor(private readonly clock: FakeClock) {
    super();
  }

  async pause(ms: number, signal: AbortSignal) {
    signal.throwIfAborted();
    this.pausesMs.push(ms);
    this.clock.advance(ms);
  }

  timeout(_ms: number, expire: () => void) {
    this.running.add(expire);
    return () => void this.running.delete(expire);
  }

  expire() {
    for (const expire of [...this.running]) expire();
  }
}
