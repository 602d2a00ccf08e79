import type { INestApplicationContext } from '@nestjs/common';
import type { JsonObject, WatcherTrigger } from '@purser/shared-types';
import { WatcherRegistry } from '../../src/automation/triggers/index.js';
import type { FakeClock } from '../fake-clock.js';

export interface Booted {
  app: INestApplicationContext;
  clock: FakeClock;
}

/** Drives one watcher as the runner does: cursors and matches pass through JSON, and a failed poll stores nothing. */
export function watch({ app, clock }: Booted, definition: WatcherTrigger, cursor: unknown = null) {
  const watcher = app.get(WatcherRegistry).of(definition);
  const watching = {
    cursor,
    skipped: [] as string[],
    /** One poll, with the clock standing still. */
    async poll() {
      const poll = JSON.parse(JSON.stringify(await watcher.poll(definition, watching.cursor)));
      watching.cursor = poll.cursor;
      watching.skipped.push(...(poll.skipped ?? []));
      return { matches: poll.matches as JsonObject[], behind: poll.behind === true };
    },
    /** Waits one interval, then polls until the watcher has caught up. */
    async next() {
      clock.advance(watcher.intervalMs(definition));
      const all: JsonObject[] = [];
      for (let polls = 0; polls < 100; polls++) {
        const { matches, behind } = await watching.poll();
        all.push(...matches);
        if (!behind) return all;
      }
      throw new Error('The watcher never caught up.');
    },
  };
  return watching;
}

/** A watcher that has had its first poll. */
export async function arm(booted: Booted, definition: WatcherTrigger) {
  const watching = watch(booted, definition);
  expect((await watching.poll()).matches).toEqual([]);
  return watching;
}
