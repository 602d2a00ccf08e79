import { useMutation } from '@tanstack/react-query';
import { useId } from 'react';
import { keepText, keptText, useKeptText } from '@/ui/kept-text';

/** A message that is being written, and the sending of it. */
export interface Sender {
  fieldId: string;
  text: string;
  setText: (text: string) => void;
  /** Puts a text in the field, for the person to change or send. */
  offer: (text: string) => void;
  send: (message: string) => void;
  focus: () => void;
  sending: boolean;
  error: Error | null;
}

/** Where the unsent text about a workflow is kept, or with no id about a new one. */
export function textKeyOf(workflowId: string | null): string {
  return `workflow ${workflowId ?? ''}`;
}

/** The text stays in the field until the server has taken it, so a refusal loses nothing. */
export function useSender(workflowId: string | null, start: (message: string) => Promise<void>): Sender {
  const fieldId = useId();
  const key = textKeyOf(workflowId);
  const text = useKeptText(key);
  const { mutate, reset, isPending, error } = useMutation({
    mutationFn: start,
    meta: { inline: true },
    onSuccess: (_, message) => {
      if (keptText(key).trim() === message) keepText(key, '');
    },
  });
  const focus = (): void => document.getElementById(fieldId)?.focus({ preventScroll: true });

  return {
    fieldId,
    text,
    setText(next) {
      keepText(key, next);
      if (error) reset();
    },
    offer(next) {
      keepText(key, next);
      focus();
    },
    send(message) {
      mutate(message);
      focus();
    },
    focus,
    sending: isPending,
    error,
  };
}
