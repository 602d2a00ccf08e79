import { ActionIcon, Alert, Button, Group, Stack, Textarea } from '@mantine/core';
import type { FundMove } from '@purser/shared-types';
import { ArrowUp, Info, Square } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, type RefObject, useEffect } from 'react';
import { moneyKindOf } from '@/confirmations/money-kind';
import { useStanding } from '@/confirmations/quorum';
import { useCan } from '@/session/use-session';
import { ErrorAlert } from '@/ui/error-alert';
import { isSendKey } from '@/ui/is-send-key';
import classes from './chat.module.css';
import type { Outbox } from './use-outbox';

interface Props {
  field: RefObject<HTMLTextAreaElement | null>;
  chatId: string | null;
  outbox: Outbox;
  /** The move that a "yes" begun now would confirm. */
  move: FundMove | null;
  /** Given while a turn is at work. */
  onStop?: () => void;
}

export function Composer({ field, chatId, outbox, move, onStop }: Props): ReactNode {
  const standing = useStanding(move);
  const canDecide = useCan(move?.test ? 'runner' : 'approver') && standing === undefined;

  useEffect(() => {
    // On a phone, focus would raise the keyboard over what the person came to read.
    const isFree = matchMedia('(pointer: fine)').matches && !document.querySelector('[aria-modal=true]');
    if (isFree) field.current?.focus();
  }, [field, chatId]);

  const send = (): void => {
    outbox.send();
    field.current?.focus();
  };
  const sendOnEnter = (event: KeyboardEvent): void => {
    if (!isSendKey(event)) return;
    event.preventDefault();
    outbox.send();
  };

  return (
    <Stack gap={6} className={`${classes.column} ${classes.composer}`}>
      {outbox.notice && (
        <Alert color="blue" icon={<Info />}>
          {outbox.notice}
        </Alert>
      )}
      <ErrorAlert error={outbox.error} />
      <Textarea
        ref={field}
        aria-label="Message"
        placeholder={move ? 'Ask about this move' : 'Ask Purser'}
        description={hintOf(canDecide ? move : null, outbox, onStop !== undefined)}
        descriptionProps={{ mt: 6, c: move && canDecide ? 'var(--mantine-color-text)' : undefined }}
        inputWrapperOrder={['input', 'description']}
        inputContainer={(input) => (
          <Group gap="xs" align="flex-end" wrap="nowrap">
            {input}
            {onStop && (
              <Button
                variant="default"
                px="sm"
                flex="none"
                leftSection={<Square size={13} />}
                onClick={onStop}
              >
                Stop
              </Button>
            )}
            <ActionIcon
              size="input-sm"
              aria-label="Send"
              disabled={!outbox.canSend}
              loading={outbox.sending}
              onClick={send}
            >
              <ArrowUp />
            </ActionIcon>
          </Group>
        )}
        styles={{ wrapper: { flex: 1, margin: 0 } }}
        autosize
        maxRows={6}
        value={outbox.text}
        onChange={({ currentTarget }) => outbox.type(currentTarget.value)}
        onKeyDown={sendOnEnter}
      />
    </Stack>
  );
}

/** On a phone, the preview's own badge may have scrolled away. */
function RealMoney({ move }: { move: FundMove }): ReactNode {
  return moneyKindOf(move) === 'live' && <b>This is real money.</b>;
}

function hintOf(toDecide: FundMove | null, { text, moveId }: Outbox, working: boolean): ReactNode {
  if (toDecide && text !== '' && moveId !== toDecide.id) {
    return 'This was begun before the move was shown. To decide the move, clear the field and type again.';
  }
  if (toDecide) {
    return (
      <>
        Typing <b>yes</b> or <b>no</b> decides the move shown: {toDecide.preview.summary}{' '}
        <RealMoney move={toDecide} />
      </>
    );
  }
  return working
    ? 'You can send again when it has finished. Escape stops it.'
    : 'Enter sends. Shift+Enter breaks the line.';
}
