import { Injectable } from '@nestjs/common';
import type { JsonObject, WatcherTrigger } from '@purser/shared-types';

export interface Poll<Cursor> {
  /** Plain JSON. It is stored in the same write as the matches, so a restart neither repeats nor loses one. */
  cursor: Cursor;
  /** Oldest first. Each starts a run, as its `trigger`, and is published as an event. */
  matches: JsonObject[];
  /** Why something that was seen starts no run, for the trigger's history. */
  skipped?: string[];
  /** There is more to read already, so the next poll comes at once. */
  behind?: boolean;
}

/** One kind of watcher. It only reads its source: storing, scheduling and staleness are done for it. */
export interface Watcher<Definition extends WatcherTrigger = WatcherTrigger, Cursor = unknown> {
  readonly kind: Definition['kind'];
  /** What its matches are published as, such as `price.alert`. */
  readonly eventName: string;

  /** Polls fall on multiples of this, so that watchers of one source ask together and can share the reply. */
  intervalMs(definition: Definition): number;

  /**
   * With no cursor, the watcher has just been armed: it notes where its source stands, and matches nothing.
   * It throws a `PurserError` when the source gives nothing usable, and the same cursor is tried again later.
   */
  poll(definition: Definition, cursor: Cursor | null): Promise<Poll<Cursor>>;
}

/** Watchers register at boot. */
@Injectable()
export class WatcherRegistry {
  private readonly byKind = new Map<string, Watcher>();

  register(...watchers: Watcher[]): void {
    for (const watcher of watchers) this.byKind.set(watcher.kind, watcher);
  }

  of({ kind }: WatcherTrigger): Watcher {
    const watcher = this.byKind.get(kind);
    if (!watcher) throw new Error(`No watcher of the kind "${kind}" is registered.`);
    return watcher;
  }
}
