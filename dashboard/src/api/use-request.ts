import { useState } from 'react';

interface Request {
  pending: boolean;
  /** Why the latest attempt failed. */
  error: string | undefined;
  send: (attempt: () => Promise<void>) => void;
}

/** The progress of a request that a person starts. One is in flight at a time. */
export function useRequest(): Request {
  const [pending, setPending] = useState(false);
  const [error, setError] = useState<string>();

  function send(attempt: () => Promise<void>): void {
    if (pending) return;
    setPending(true);
    setError(undefined);
    attempt()
      .catch((cause: unknown) => setError(cause instanceof Error ? cause.message : String(cause)))
      .finally(() => setPending(false));
  }

  return { pending, error, send };
}
