import { createHash } from 'node:crypto';
import type { Redactor } from '../../platform/config/index.js';
import { PurserError } from '../../platform/errors/index.js';

export interface Message {
  /** Unique to the message. Webhook receivers drop a second one with the same id. */
  id: string;
  text: string;
  subject?: string;
}

export const MAX_MESSAGE_CHARACTERS = 100_000;

/** Gives the message with no secret in it, an id that is safe in a header, and a subject of one line or none. */
export function prepare({ id, text, subject = '' }: Message, redactor: Redactor): Message {
  if (text.trim() === '') {
    throw new PurserError('invalid', 'message_empty', 'The message has no text. Give it some.');
  }
  if (text.length + subject.length > MAX_MESSAGE_CHARACTERS) {
    throw tooLong(`is over ${MAX_MESSAGE_CHARACTERS} characters`);
  }
  const line = redactor.text(subject).replace(/[\p{Cc}\s]+/gu, ' ');
  return {
    id: /^[\w-]{1,128}$/.test(id) ? id : createHash('sha256').update(id).digest('hex'),
    text: redactor.text(text).toWellFormed(),
    subject: line.trim().toWellFormed() || undefined,
  };
}

export function tooLong(how: string): PurserError {
  return new PurserError(
    'too_large',
    'message_too_long',
    `The message ${how}, so none of it was sent. Shorten it.`,
  );
}
