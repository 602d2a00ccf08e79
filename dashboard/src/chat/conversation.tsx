import { Button, Paper, Stack, Text } from '@mantine/core';
import { skipToken, useMutation, useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import Link from 'next/link';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { api } from '@/api/client';
import { ApiError } from '@/api/http';
import { queries } from '@/api/queries';
import { useCan } from '@/session/use-session';
import { Empty } from '@/ui/empty';
import { Loaded } from '@/ui/loaded';
import classes from './chat.module.css';
import { Composer } from './composer';
import { Examples } from './examples';
import { PendingMove } from './pending-move';
import { ScrollPane } from './scroll-pane';
import { SessionHeader } from './session-header';
import { Transcript } from './transcript';
import { useOutbox } from './use-outbox';

/** One chat, or with no id a new one. It stays mounted as the id changes, so that nothing being typed is lost. */
export function Conversation({ id }: { id: string | null }): ReactNode {
  const canWrite = useCan('runner');
  const field = useRef<HTMLTextAreaElement>(null);
  const query = useQuery({ ...queries.chatSession(id ?? ''), ...(id === null && { queryFn: skipToken }) });
  const isGone = query.error instanceof ApiError && query.error.status === 404;
  const session = isGone ? undefined : query.data;
  const working = session?.state === 'working';

  const [seenId, setSeenId] = useState<string | null>(null);
  const pending = session?.pending_move?.status === 'pending' ? session.pending_move : null;
  const seen = pending?.id === seenId ? pending : null;
  const outbox = useOutbox(id, { seenId: seen?.id ?? null, working });

  const interrupt = useMutation({ mutationFn: api.chat.interrupt });
  const stop = (): void => {
    if (working && canWrite && !interrupt.isPending) interrupt.mutate(session.id);
    field.current?.focus();
  };
  const stopOnEscape = ({ key, nativeEvent, currentTarget, target }: KeyboardEvent): void => {
    // React also brings here the keys pressed in a dialog, which Escape only closes.
    const isHere = currentTarget.contains(target as Node);
    if (key === 'Escape' && working && isHere && !nativeEvent.isComposing) stop();
  };
  const tryExample = (text: string): void => {
    outbox.type(text);
    field.current?.focus();
  };

  return (
    <Paper withBorder tabIndex={-1} className={classes.conversation} onKeyDown={stopOnEscape}>
      {session && <SessionHeader key={`header ${session.id}`} session={session} />}
      <ScrollPane key={id} follows={id !== null} resetOn={outbox.sentAt}>
        {id === null && <Examples onPick={canWrite ? tryExample : undefined} offered={outbox.text === ''} />}
        {isGone && <NoSuchChat />}
        {id !== null && !isGone && (
          <Loaded query={query}>
            {(loaded) => (
              <Stack gap="sm">
                <Transcript session={loaded} />
                {pending && <PendingMove key={pending.id} move={pending} onSeen={setSeenId} />}
              </Stack>
            )}
          </Loaded>
        )}
      </ScrollPane>
      <div className={classes.bottom}>
        {canWrite ? (
          <Composer
            field={field}
            chatId={id}
            outbox={outbox}
            move={seen}
            onStop={working ? stop : undefined}
          />
        ) : (
          <Text size="sm" c="dimmed" className={classes.column}>
            A viewer can read chats. Writing takes the role “runner” or higher.
          </Text>
        )}
      </div>
    </Paper>
  );
}

function NoSuchChat(): ReactNode {
  const action = (
    <Button component={Link} href="/chat" variant="default">
      Back to Chat
    </Button>
  );
  return (
    <Empty icon={SearchX} title="There is no such chat" action={action}>
      It may have been deleted.
    </Empty>
  );
}
