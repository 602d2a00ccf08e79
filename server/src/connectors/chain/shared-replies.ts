import { LRUCache } from 'lru-cache';
import type { Clock } from '../../platform/clock/index.js';

/** Holds promises, so that callers who ask at once share one request. A failure is never kept. */
export class SharedReplies<Value> {
  private readonly entries: LRUCache<string, Promise<Value>>;

  constructor(clock: Clock, ttlMs: number, max: number) {
    this.entries = new LRUCache({ max, ttl: ttlMs, ttlResolution: 0, perf: clock });
  }

  get(key: string, load: () => Promise<Value>): Promise<Value> {
    const shared = this.entries.get(key);
    if (shared) return shared;

    const loading = load();
    this.entries.set(key, loading);
    loading.catch(() => {
      if (this.entries.peek(key) === loading) this.entries.delete(key);
    });
    return loading;
  }
}
