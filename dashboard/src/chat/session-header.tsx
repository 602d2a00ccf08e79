import { ActionIcon, Button, Group, Modal, Stack, TextInput, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ChatSession } from '@purser/shared-types';
import { useMutation } from '@tanstack/react-query';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '@/api/client';
import { fieldErrors } from '@/api/http';
import { useCan, useSession } from '@/session/use-session';
import { Ask } from '@/ui/ask';
import { setParams } from '@/ui/use-address';
import classes from './chat.module.css';

export function SessionHeader({ session }: { session: ChatSession }): ReactNode {
  const [renaming, rename] = useDisclosure();
  const [deleting, ask] = useDisclosure();
  const remove = useMutation({
    mutationFn: () => api.chat.delete(session.id),
    onSuccess: () => setParams({ id: null }),
    onError: ask.close,
  });
  const isOwn = useSession()?.name === session.started_by.name;
  const canChange = useCan(isOwn ? 'runner' : 'admin');

  return (
    <Group gap={2} wrap="nowrap" mih={42} className={classes.header}>
      <Title order={2} size="sm" lineClamp={1} mr="auto" style={{ overflowWrap: 'anywhere' }}>
        {session.title}
      </Title>
      {canChange && (
        <>
          <ActionIcon variant="subtle" color="gray" aria-label="Rename this chat" onClick={rename.open}>
            <Pencil />
          </ActionIcon>
          <ActionIcon variant="subtle" color="gray" aria-label="Delete this chat" onClick={ask.open}>
            <Trash2 />
          </ActionIcon>
        </>
      )}
      <Modal opened={renaming} onClose={rename.close} title="Rename this chat">
        <RenameForm session={session} onDone={rename.close} />
      </Modal>
      <Ask
        opened={deleting}
        title="Delete this chat?"
        action="Delete"
        danger
        busy={remove.isPending}
        onAgree={() => remove.mutate()}
        onClose={ask.close}
      >
        It cannot be opened again.{' '}
        {session.state !== 'idle' && 'What is still open in it is cancelled, a move that waits included. '}
        Its runs, its fund moves and the audit log are kept.
      </Ask>
    </Group>
  );
}

function RenameForm({ session, onDone }: { session: ChatSession; onDone: () => void }): ReactNode {
  const [title, setTitle] = useState(session.title);
  const save = useMutation({
    mutationFn: () => api.chat.rename(session.id, title.trim()),
    meta: { inline: true },
    onSuccess: onDone,
  });

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate();
      }}
    >
      <Stack>
        <TextInput
          label="Title"
          data-autofocus
          value={title}
          onChange={({ currentTarget }) => setTitle(currentTarget.value)}
          error={fieldErrors(save.error)[0]?.message ?? save.error?.message}
        />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onDone}>
            Cancel
          </Button>
          <Button type="submit" loading={save.isPending} disabled={title.trim() === ''}>
            Rename
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
