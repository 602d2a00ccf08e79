import type { Message } from './message.js';

type Escape = (text: string) => string;

const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** For a channel that has no subject of its own. */
export function withSubject({ subject, text }: Message): string {
  return subject === undefined ? text : `${subject}\n${text}`;
}

/**
 * Gives escaped parts of at most `limit` UTF-16 units, which join to the escaped text. Services refuse a blank
 * message, so a run of white space that fills a whole part is left out.
 */
export function splitText(text: string, limit: number, escape: Escape = (plain) => plain): string[] {
  const parts: string[] = [];
  for (let rest = text; rest !== '';) {
    const fit = lengthThatFits(rest, limit, escape);
    const end = fit === rest.length ? fit : breakBefore(rest, fit);
    parts.push(escape(rest.slice(0, end)));
    rest = rest.slice(end);
  }
  return parts.filter((part) => part.trim() !== '');
}

function lengthThatFits(text: string, limit: number, escape: Escape): number {
  let length = 0;
  let room = limit;
  for (const codePoint of text) {
    room -= escape(codePoint).length;
    if (room < 0) break;
    length += codePoint.length;
  }
  return length;
}

function breakBefore(text: string, fit: number): number {
  // The last visible character stays behind, so that the final part is not blank.
  const last = Math.min(fit, text.trimEnd().length - 1);
  const natural = ['\n', ' ']
    .map((separator) => text.lastIndexOf(separator, last - 1) + 1)
    .find((end) => end > last / 2 && text.slice(0, end).trim() !== '');
  const graphemeStart = GRAPHEMES.segment(text.slice(0, fit + 2)).containing(natural ?? last)?.index ?? 0;
  // Only a grapheme that is longer than a whole part is cut.
  return graphemeStart > 0 ? graphemeStart : fit;
}
