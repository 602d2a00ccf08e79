import { Alert, Group } from '@mantine/core';
import type { ChatTurn } from '@purser/shared-types';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { Ban, CircleAlert } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { queries } from '@/api/queries';
import { activityOf } from '@/runs/activity';
import { Markdown } from '@/ui/markdown';

/** The end of a turn that has not completed: the text being typed or cut off, and why it ended if it has. */
export function TurnTail({
  chatId,
  turn,
  runId,
}: {
  chatId: string;
  turn: ChatTurn;
  runId: string;
}): ReactNode {
  const client = useQueryClient();
  const events = useQuery(queries.runEvents(runId)).data ?? [];
  const unfinished = activityOf(events)
    .filter((each) => each.kind === 'text')
    .filter((said) => !turn.replies.some((reply) => reply.turn === said.turn));

  // Events come sooner than the rest of the page is read again, and any but text means that the turn has changed.
  const ended = turn.status === 'failed' || turn.status === 'cancelled';
  const milestone = ended ? undefined : events.findLast(({ type }) => type !== 'agent:delta')?.id;
  useEffect(() => {
    if (milestone !== undefined)
      void client.invalidateQueries({ queryKey: queries.chatSession(chatId).queryKey });
  }, [client, chatId, milestone]);

  return (
    <>
      {unfinished.map(({ text }, index) => (
        <Markdown key={index}>{text}</Markdown>
      ))}
      {turn.status === 'cancelled' && (
        <Group gap={6} c="dimmed" fz="sm">
          <Ban size={14} /> Stopped before it finished.
        </Group>
      )}
      {turn.status === 'failed' && (
        <Alert color="red" icon={<CircleAlert />} title="This could not be finished">
          {turn.error?.message}
        </Alert>
      )}
    </>
  );
}
