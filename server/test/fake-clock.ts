import { Clock } from '../src/platform/clock/index.js';

export class FakeClock extends Clock {
  constructor(private epochMs = Date.parse('2026-06-01T12:00:00Z')) {
    super();
  }

  now() {
    return this.epochMs;
  }

  advance(ms: number) {
    this.epochMs += ms;
  }
}
