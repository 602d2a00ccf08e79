import { useMutation } from '@tanstack/react-query';
import { useId, useState } from 'react';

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

/** The text stays in the field until the server has taken it, so a refusal loses nothing. */
export function useSender(start: (message: string) => Promise<void>): Sender {
  const fieldId = useId();
  const [text, setText] = useState('');
  const { mutate, reset, isPending, error } = useMutation({
    mutationFn: start,
    meta: { inline: true },
    onSuccess: (_, message) => setText((now) => (now.trim() === message ? '' : now)),
  });
  const focus = (): void => document.getElementById(fieldId)?.focus({ preventScroll: true });

  return {
    fieldId,
    text,
    setText(next) {
      setText(next);
      if (error) reset();
    },
    offer(next) {
      setText(next);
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
