import { LRUCache } from 'lru-cache';
import type { Clock } from '../clock/index.js';

/** Holds promises, so that callers who ask at once share one request. A failure is never kept. */
export class ReplyCache<Value> {
  private readonly entries: LRUCache<string, Promise<Value>>;

  constructor(clock: Clock, ttlMs: number, max = 1000) {
    this.entries = new LRUCache({ max, ttl: ttlMs, ttlResolution: 0, perf: clock });
  }

  get(key: string, load: () => Promise<Value>, { fresh = false }: { fresh?: boolean } = {}): Promise<Value> {
    const cached = fresh ? undefined : this.entries.get(key);
    if (cached) return cached;

    const loading = load();
    this.entries.set(key, loading);
    loading.catch(() => {
      if (this.entries.peek(key) === loading) this.entries.delete(key);
    });
    return loading;
  }

  put(key: string, value: Value): void {
    this.entries.set(key, Promise.resolve(value));
  }
}
