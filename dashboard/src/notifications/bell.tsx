import { ActionIcon, Box, Button, Divider, Group, Indicator, Popover, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useInfiniteQuery, useMutation } from '@tanstack/react-query';
import { Bell as BellIcon, BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/api/client';
import { queries } from '@/api/queries';
import { useCan } from '@/session/use-session';
import { Empty } from '@/ui/empty';
import { Paged } from '@/ui/paged';
import { NotificationItem } from './notification-item';
import { SystemNotificationsSwitch } from './system-notifications-switch';

export function Bell(): ReactNode {
  const [opened, popover] = useDisclosure();
  const list = useInfiniteQuery(queries.notifications());
  const { unread = 0, items = [] } = list.data?.pages[0] ?? {};
  const [canMark, canClear] = [useCan('approver'), useCan('admin')];
  const markRead = useMutation({ mutationFn: (ids?: string[]) => api.notifications.markRead(ids) });
  const clear = useMutation({ mutationFn: api.notifications.clear });

  return (
    <Popover
      opened={opened}
      onDismiss={popover.close}
      position="bottom-end"
      width="min(25rem, 100vw - 1rem)"
      shadow="md"
      trapFocus
      returnFocus
    >
      <Indicator
        label={unread > 99 ? '99+' : unread}
        size={16}
        offset={5}
        disabled={unread === 0}
        onClick={popover.toggle}
      >
        <Popover.Target>
          <ActionIcon
            variant="subtle"
            color="gray"
            size="lg"
            display="flex"
            aria-label={`Notifications, ${unread} unread`}
          >
            <BellIcon size={20} />
          </ActionIcon>
        </Popover.Target>
      </Indicator>
      <Popover.Dropdown p={0}>
        <Group gap={4} px="md" h={48}>
          <Title order={2} mr="auto" tabIndex={-1} data-autofocus style={{ outline: 'none' }}>
            Notifications
          </Title>
          {canMark && unread > 0 && (
            <Button variant="subtle" size="compact-sm" onClick={() => markRead.mutate(undefined)}>
              Mark all read
            </Button>
          )}
          {canClear && items.length > 0 && (
            <Button variant="subtle" size="compact-sm" onClick={() => clear.mutate()}>
              Clear
            </Button>
          )}
        </Group>
        <Divider />
        <Box mah="min(28rem, 100dvh - 15rem)" style={{ overflowY: 'auto' }}>
          <Paged
            query={list}
            empty={
              <Empty icon={BellOff} title="No notifications">
                Runs that start on their own report here.
              </Empty>
            }
          >
            {(all) =>
              all.map((entry) => (
                <NotificationItem
                  key={entry.id}
                  entry={entry}
                  onOpen={popover.close}
                  onRead={canMark && !entry.read ? () => markRead.mutate([entry.id]) : undefined}
                />
              ))
            }
          </Paged>
        </Box>
        <Divider />
        <Box p="md">
          <SystemNotificationsSwitch />
        </Box>
      </Popover.Dropdown>
    </Popover>
  );
}
