import { z } from 'zod';
import { readBlock } from '../blocks.js';
import type { Schedule } from './read-schedule.js';
import { shortenNames } from './symbols.js';

const timeSchema = z.object({ now: z.string(), timezone: z.string() });
export type LocalTime = z.output<typeof timeSchema>;

/** A longer message is no plain sentence. */
const MAX_SENTENCE_CHARS = 500;

/** Only a prompt for a person who is there, in chat or at the canvas, says what time it is for them. */
export function localTimeIn(system: string): LocalTime | undefined {
  return timeSchema.safeParse(readBlock(system, 'time')).data;
}

export function asSentence(typed: string): string {
  const line = typed.replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();
  return line.length > MAX_SENTENCE_CHARS ? '' : shortenNames(line);
}

export function cronOf(
  { expr, utc }: Schedule,
  timezone: string,
): { kind: 'cron'; expr: string; timezone: string } {
  return { kind: 'cron', expr, timezone: utc ? 'UTC' : timezone };
}
