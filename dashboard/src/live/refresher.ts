import type { QueryClient, QueryFilters } from '@tanstack/react-query';
import { sleep } from './sleep';

/**
 * Gives a function that reads some queries again: at once, then no more often than each `pauseMs`, and always
 * once more after the last call. A hidden tab only marks them, and reads when it is shown.
 */
export function refresher(client: QueryClient, filters: QueryFilters, pauseMs: number): () => void {
  let wanted = false;
  let working = false;

  async function work(): Promise<void> {
    working = true;
    while (wanted) {
      // A read that is under way may have begun before the change.
      wanted = client.isFetching(filters) > 0;
      const refetchType = document.hidden ? 'none' : 'active';
      await client.invalidateQueries({ ...filters, refetchType }, { cancelRefetch: false });
      await sleep(pauseMs);
    }
    working = false;
  }

  return () => {
    wanted = true;
    if (!working) void work();
  };
}
