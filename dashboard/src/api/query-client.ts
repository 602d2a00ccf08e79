import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { toast } from '@/ui/toast';
import { ApiError } from './http';
import { queries } from './queries';

declare module '@tanstack/react-query' {
  interface Register {
    queryMeta: { steady?: boolean };
    /** `inline`: the screen shows this write's refusal itself. Any other is shown as a toast. */
    mutationMeta: { inline?: boolean };
  }
}

/** Prices move with no write, and a browser may put the tab that holds the stream to sleep. */
const POLL_MS = 15_000;

export function createQueryClient(): QueryClient {
  const noticeSignOut = (error: Error): void => {
    if (error instanceof ApiError && error.status === 401) void client.invalidateQueries(queries.session());
  };

  const client: QueryClient = new QueryClient({
    defaultOptions: {
      queries: {
        networkMode: 'always',
        staleTime: 2000,
        refetchInterval: ({ meta }) => (meta?.steady ? false : POLL_MS),
        retry: (failures, error) => failures < 2 && !isRefusal(error),
      },
      // By default a write made offline is kept and sent later. A confirmation must never be.
      mutations: { networkMode: 'always', retry: false },
    },
    queryCache: new QueryCache({ onError: noticeSignOut }),
    mutationCache: new MutationCache({
      onError(error, _variables, _result, { meta }) {
        noticeSignOut(error);
        if (!meta?.inline) toast.failed(error.message);
      },
      onSettled: () => void client.invalidateQueries({ predicate: ({ meta }) => !meta?.steady }),
    }),
  });
  return client;
}

function isRefusal(error: Error): boolean {
  return error instanceof ApiError && error.status >= 400 && error.status < 500;
}
