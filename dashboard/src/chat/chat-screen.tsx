'use client';

import { Button, Drawer, Group, Paper, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { MessagesSquare, SquarePen } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useCan } from '@/session/use-session';
import { useParam } from '@/ui/use-address';
import classes from './chat.module.css';
import { Conversation } from './conversation';
import { SessionList } from './session-list';

export function ChatScreen(): ReactNode {
  const id = useParam('id') || null;
  const [listOpened, list] = useDisclosure();
  const canWrite = useCan('runner');

  return (
    <div className={classes.screen}>
      <Group gap="xs" className={classes.top}>
        <Title order={1} mr="auto">
          Chat
        </Title>
        <Button hiddenFrom="md" variant="default" leftSection={<MessagesSquare />} onClick={list.open}>
          Chats
        </Button>
        {canWrite && (
          <Button component={Link} href="/chat" variant="default" leftSection={<SquarePen />}>
            New chat
          </Button>
        )}
      </Group>
      <Paper withBorder visibleFrom="md" component="nav" aria-label="Chats" className={classes.sessions}>
        <SessionList openId={id} />
      </Paper>
      <Conversation id={id} />

      <Drawer opened={listOpened} onClose={list.close} title="Chats" size={320}>
        <SessionList openId={id} onGo={list.close} />
      </Drawer>
    </div>
  );
}
