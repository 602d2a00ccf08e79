import { EventEmitter, once } from 'node:events';

/** A bot's queue of updates. One is given out again and again, until a poll comes with an offset beyond it. */
export function fakeUpdates() {
  const arrivals = new EventEmitter();
  let queue: { update_id: number }[] = [];
  let nextId = 5000;
  return {
    add(update: object) {
      queue.push({ update_id: nextId++, ...update });
      arrivals.emit('update');
    },
    /** As after a quiet week. */
    restartIdsAt: (id: number) => void (nextId = id),
    /** Whether a poll is being held open. */
    isPolled: () => arrivals.listenerCount('update') > 0,
    async poll({ offset = 0, limit = 100, timeout = 0 }, closed: AbortSignal) {
      const unconfirmed = () => (queue = queue.filter(({ update_id }) => update_id >= offset));
      if (unconfirmed().length === 0 && timeout > 0) {
        const signal = AbortSignal.any([closed, AbortSignal.timeout(Math.min(timeout, 50) * 1000)]);
        await once(arrivals, 'update', { signal }).catch(() => undefined);
      }
      return unconfirmed().slice(0, limit);
    },
  };
}
