import { ActionIcon, Text, VisuallyHidden } from '@mantine/core';
import type { Notification } from '@purser/shared-types';
import { Check } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { RelativeTime } from '@/ui/time';
import { linkOf } from './link-of';
import classes from './notification-item.module.css';

interface Props {
  entry: Notification;
  onOpen: () => void;
  /** Left out when it is read already, or this person may not mark it. */
  onRead?: () => void;
}

export function NotificationItem({ entry, onOpen, onRead }: Props): ReactNode {
  const open = (): void => {
    onRead?.();
    onOpen();
  };

  return (
    <div className={classes.item} data-unread={!entry.read || undefined}>
      <Link href={linkOf(entry)} onClick={open} className={classes.link}>
        {!entry.read && <VisuallyHidden>Unread: </VisuallyHidden>}
        <Text size="sm" fw={entry.read ? 400 : 600}>
          {entry.title}
        </Text>
        <Text size="sm" c="dimmed" lineClamp={2}>
          {entry.body}
        </Text>
        <Text size="xs" c="dimmed" mt={2}>
          <RelativeTime at={entry.created_at} />
        </Text>
      </Link>
      {onRead && (
        <ActionIcon
          variant="subtle"
          color="gray"
          m="xs"
          onClick={onRead}
          aria-label="Mark as read"
          title="Mark as read"
        >
          <Check />
        </ActionIcon>
      )}
    </div>
  );
}
