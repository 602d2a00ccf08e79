import { MAJORS } from './majors.js';
import { findAsset } from './match-asset.js';
import type { Headline, NewsQuery } from './news.js';

/** The newest that match, each story once. Those without a date come last. */
export function selectHeadlines(headlines: Headline[], { query = '', limit }: NewsQuery): Headline[] {
  const wanted = wordsOf(query).map(spellingsOf);
  const seen = new Set<string>();
  return headlines
    .toSorted((a, b) => (b.publishedAt ?? 0) - (a.publishedAt ?? 0))
    .filter(({ title, summary }) => {
      const text = phrase(`${title} ${summary}`);
      return wanted.every((spellings) => spellings.some((spelling) => text.includes(spelling)));
    })
    .filter((headline) => {
      const marks = marksOf(headline);
      const isRepeat = marks.some((mark) => seen.has(mark));
      for (const mark of marks) seen.add(mark);
      return !isRepeat;
    })
    .slice(0, limit);
}

/** A story about Bitcoin answers a query for BTC, and one about ETFs a query for ETF. */
function spellingsOf(word: string): string[] {
  const major = findAsset(MAJORS, word);
  return [word, `${word}s`, ...(major ? [major.symbol, major.name] : [])].map(phrase);
}

/** Feeds that carry the same story link to it with their own tracking parameters. */
function marksOf({ title, url }: Headline): string[] {
  const marks = [title.toLowerCase()];
  return url === null ? marks : [...marks, url.replace(/[?&]utm_[^&#]*/g, '')];
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Padded, so that one phrase includes another only as whole words. */
function phrase(text: string): string {
  return ` ${wordsOf(text).join(' ')} `;
}
