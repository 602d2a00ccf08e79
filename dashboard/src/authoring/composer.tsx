import { Button, Group, Stack, Textarea } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Square } from 'lucide-react';
import type { KeyboardEvent, ReactNode, SyntheticEvent } from 'react';
import { api } from '@/api/client';
import { fieldErrors } from '@/api/http';
import { isSendKey } from '@/ui/is-send-key';
import type { Sender } from './use-sender';

interface Props {
  sender: Sender;
  label: string;
  placeholder?: string;
  /** The verb on the button. */
  action: string;
  /** The id of the build that is under way. */
  building: string | undefined;
  /** Shown beside the buttons. */
  children?: ReactNode;
}

export function Composer({ sender, label, placeholder, action, building, children }: Props): ReactNode {
  const { error, text } = sender;
  const stop = useMutation({ mutationFn: api.builds.cancel, onSuccess: sender.focus });
  const canSend = text.trim() !== '' && !building && !sender.sending;

  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (canSend) sender.send(text.trim());
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isSendKey(event)) submit(event);
  };

  return (
    <Stack component="form" gap="xs" onSubmit={submit}>
      <Textarea
        id={sender.fieldId}
        aria-label={label}
        placeholder={placeholder}
        autosize
        minRows={2}
        maxRows={8}
        value={text}
        onChange={({ currentTarget }) => sender.setText(currentTarget.value)}
        onKeyDown={onKeyDown}
        error={error && (fieldErrors(error)[0]?.message ?? error.message)}
        errorProps={{ role: 'alert' }}
      />
      <Group gap="xs" align="flex-start">
        {children}
        <Group gap="xs" ml="auto">
          {building && (
            <Button
              variant="default"
              size="xs"
              leftSection={<Square size={12} />}
              loading={stop.isPending}
              onClick={() => stop.mutate(building)}
            >
              Stop
            </Button>
          )}
          <Button type="submit" size="xs" disabled={!canSend} loading={sender.sending}>
            {action}
          </Button>
        </Group>
      </Group>
    </Stack>
  );
}
