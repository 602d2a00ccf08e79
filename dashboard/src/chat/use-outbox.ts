import { decisionIn } from '@purser/shared-types';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { api } from '@/api/client';
import { queries } from '@/api/queries';
import { localZone } from '@/format/time';
import { keepText, keptText } from '@/ui/kept-text';
import { setParams } from '@/ui/use-address';
import { type Draft, NO_DRAFT, restored, typed } from './draft';

export interface Outbox {
  text: string;
  /** The only move that the text can decide. */
  moveId: string | null;
  type: (text: string) => void;
  canSend: boolean;
  send: () => void;
  sending: boolean;
  /** When a message was last sent. */
  sentAt: number;
  /** What Purser itself said of the last message. */
  notice: string | null;
  error: Error | null;
}

type ChatId = string | null;

function keyOf(id: ChatId): string {
  return `chat ${id ?? ''}`;
}

/** Text that was kept from an earlier visit is tied to no move. */
function draftIn(drafts: Map<ChatId, Draft>, id: ChatId): Draft {
  return drafts.get(id) ?? { text: keptText(keyOf(id)), moveId: null };
}

/** Each chat's draft, and the sending of it. `seenId` is the pending move whose preview the person has before them. */
export function useOutbox(
  chatId: ChatId,
  { seenId, working }: { seenId: string | null; working: boolean },
): Outbox {
  const client = useQueryClient();
  const [drafts, setDrafts] = useState(new Map<ChatId, Draft>());
  // What is typed while a chat's first message is on its way goes with it into that chat.
  const [begunId, setBegunId] = useState<string>();
  if (chatId === begunId) {
    setBegunId(undefined);
    setDrafts((all) => new Map(all).set(chatId, draftIn(all, null)).set(null, NO_DRAFT));
  }
  const draft = draftIn(drafts, chatId);
  const change = (id: ChatId, next: (old: Draft) => Draft): void =>
    setDrafts((all) => new Map(all).set(id, next(draftIn(all, id))));
  useEffect(() => drafts.forEach(({ text }, id) => keepText(keyOf(id), text)), [drafts]);

  const post = useMutation({
    mutationFn: ({ to, text, moveId }: Draft & { to: ChatId }) =>
      api.chat.send({
        message: text.trim(),
        session_id: to ?? undefined,
        move_id: moveId ?? undefined,
        timezone: localZone(),
      }),
    meta: { inline: true },
    // The next message must wait until the page knows that this one is being worked on.
    onSuccess: ({ session_id: id }) =>
      Promise.allSettled([
        client.query({ ...queries.chatSession(id), staleTime: 0 }),
        client.infiniteQuery({ ...queries.chatTurns(id), staleTime: 0 }),
      ]),
    onError: (_error, { to, ...refused }) => change(to, (since) => restored(refused, since)),
  });

  const decides = draft.moveId !== null && decisionIn(draft.text) !== undefined;
  const canSend = draft.text.trim() !== '' && !post.isPending && (decides || !working);
  const isOfThisChat = (post.data?.session_id ?? post.variables?.to) === chatId;

  const enter = (id: string): void => {
    if (new URLSearchParams(location.search).get('id')) return;
    setBegunId(id);
    setParams({ id });
  };

  return {
    ...draft,
    type: (text) => change(chatId, (old) => typed(old, text, seenId)),
    canSend,
    send() {
      if (!canSend) return;
      // A decision keeps a move that has gone, so that it is refused and not read by the model as consent.
      const moveId = decides || draft.moveId === seenId ? draft.moveId : null;
      change(chatId, () => NO_DRAFT);
      post.mutate(
        { to: chatId, text: draft.text, moveId },
        { onSuccess: ({ session_id }) => chatId === null && enter(session_id) },
      );
    },
    sending: post.isPending,
    sentAt: post.submittedAt,
    notice: isOfThisChat ? (post.data?.notice ?? null) : null,
    error: isOfThisChat ? post.error : null,
  };
}
