import { Anchor, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { Notification as Entry } from '@purser/shared-types';
import { BroadcastChannel } from 'broadcast-channel';
import Link from 'next/link';
import { api } from '@/api/client';
import { competeForFront, frontTab, THIS_TAB } from './front-tab';
import { linkOf } from './link-of';
import { showSystemNotification } from './system-notifications';

export interface Announcer {
  /** Announces what has arrived since the last look. Only the tab that holds the stream calls it. */
  look: () => void;
  stop: () => void;
}

/** The bell counts the rest of a burst. */
const MAX_AT_ONCE = 5;

/** Tells of each new notification once, however many tabs are open: in the front tab, or else through the system. */
export function startAnnouncer(navigate: (href: string) => void): Announcer {
  const stopped = new AbortController();
  const tabs = new BroadcastChannel<{ entry: Entry; to: string }>('purser.announcements');
  tabs.onmessage = ({ entry, to }) => to === THIS_TAB && showInApp(entry);
  competeForFront(stopped.signal);

  let seen: Set<string> | undefined;
  let looking = Promise.resolve();

  async function look(): Promise<void> {
    const { items } = await api.notifications.list({ cursor: null, limit: MAX_AT_ONCE });
    // What is there at the first look arrived before this tab took over.
    const fresh = items.filter(({ id, read }) => seen !== undefined && !seen.has(id) && !read);
    seen = new Set(items.map(({ id }) => id));

    for (const entry of fresh.reverse()) {
      const to = frontTab();
      if (to === null) showSystemNotification(entry, () => navigate(linkOf(entry)));
      else if (to === THIS_TAB) showInApp(entry);
      else await tabs.postMessage({ entry, to });
    }
  }

  return {
    // A look that fails is made up for by the one that follows the reconnection.
    look: () => void (looking = looking.then(look).catch(() => undefined)),
    stop: () => {
      stopped.abort();
      void tabs.close();
    },
  };
}

function showInApp(entry: Entry): void {
  const { id, title, body } = entry;
  notifications.show({
    id,
    role: 'status',
    autoClose: 10_000,
    closeButtonProps: { 'aria-label': 'Dismiss' },
    title: (
      <Anchor component={Link} href={linkOf(entry)} inherit onClick={() => notifications.hide(id)}>
        {title}
      </Anchor>
    ),
    message: (
      <Text inherit lineClamp={2}>
        {body}
      </Text>
    ),
  });
}
