import type { Changes } from '@purser/shared-types';
import { BroadcastChannel, createLeaderElection } from 'broadcast-channel';
import { api } from '@/api/client';
import { sleep } from './sleep';

export type StreamMessage = { type: 'opened' | 'closed' } | { type: 'changed'; changes: Changes };

/** `leading` is true in the one tab that holds the stream. */
type Listener = (message: StreamMessage, leading: boolean) => void;

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 10_000;

/**
 * Over HTTP/1.1 a browser opens six connections to a server, for all of its tabs. With a stream each, a seventh
 * tab could not send a confirmation. So one tab holds the only stream and tells the rest. Gives the way to leave.
 */
export function joinStream(listener: Listener): () => void {
  const tabs = new BroadcastChannel<StreamMessage>('purser.changes');
  const left = new AbortController();
  tabs.onmessage = (message) => listener(message, false);

  const tell = (message: StreamMessage): void => {
    if (left.signal.aborted) return;
    listener(message, true);
    void tabs.postMessage(message);
  };
  void createLeaderElection(tabs)
    .awaitLeadership()
    .then(() => hold(tell, left.signal));

  return () => {
    left.abort();
    void tabs.close();
  };
}

async function hold(tell: (message: StreamMessage) => void, left: AbortSignal): Promise<void> {
  let retryMs = FIRST_RETRY_MS;
  while (!left.aborted) {
    try {
      const events = await api.changes(left);
      retryMs = FIRST_RETRY_MS;
      tell({ type: 'opened' });
      for await (const { data } of events) tell({ type: 'changed', changes: JSON.parse(data) as Changes });
    } catch {
      // Whatever ended it, the queries that `closed` sets off will find out and say so.
    }
    tell({ type: 'closed' });
    await sleep(retryMs);
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  }
}
