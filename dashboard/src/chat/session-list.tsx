import { Badge, NavLink, Text } from '@mantine/core';
import type { ChatState } from '@purser/shared-types';
import { useInfiniteQuery } from '@tanstack/react-query';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { pageOf } from '@/definitions/names';
import { Paged } from '@/ui/paged';
import { RelativeTime } from '@/ui/time';

const MARKS: Record<ChatState, ReactNode> = {
  idle: null,
  working: <Badge color="blue">Working</Badge>,
  waiting: <Badge color="yellow">Waiting</Badge>,
};

export function SessionList({ openId, onGo }: { openId: string | null; onGo?: () => void }): ReactNode {
  const empty = (
    <Text size="sm" c="dimmed" p="xs">
      No chats yet.
    </Text>
  );

  return (
    <Paged query={useInfiniteQuery(queries.chatSessions())} empty={empty}>
      {(sessions) =>
        sessions.map(({ id, title, state, updated_at }) => (
          <NavLink
            key={id}
            component={Link}
            href={pageOf({ kind: 'chat', id })}
            prefetch={false}
            onClick={onGo}
            aria-current={id === openId ? 'page' : undefined}
            label={title}
            description={<RelativeTime at={updated_at} />}
            rightSection={MARKS[state]}
            styles={{ description: { color: 'var(--mantine-color-dimmed)', opacity: 1 } }}
            noWrap
            bdrs="md"
          />
        ))
      }
    </Paged>
  );
}
