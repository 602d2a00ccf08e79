import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { parseFeed } from 'feedsmith';
import { compile } from 'html-to-text';
import type { Reply } from '../../../platform/outbound/index.js';
import type { Headline } from '../news.js';

interface Entry {
  id?: string;
  title?: string;
  body?: string;
  link?: string;
  date?: string;
}

const MAX_ENTRIES = 100;
const MAX_HTML_LENGTH = 10_000;
const MAX_TITLE_LENGTH = 200;
const MAX_SUMMARY_LENGTH = 400;
const MAX_URL_LENGTH = 500;

const htmlToText = compile({
  wordwrap: false,
  limits: { maxDepth: 30 },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    ...['img', 'script', 'style'].map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } })),
  ],
});

/** Undefined when the reply is not a feed. */
export function readFeed(reply: Reply, source: string): Headline[] | undefined {
  const entries = entriesOf(decode(reply))?.slice(0, MAX_ENTRIES);
  return entries
    ?.filter(({ id }, index) => id === undefined || entries.findIndex((other) => other.id === id) === index)
    .map(({ title, body, link, date = '' }) => ({
      title: plainText(title ?? body, MAX_TITLE_LENGTH),
      summary: plainText(body, MAX_SUMMARY_LENGTH),
      url:
        link !== undefined && link.length <= MAX_URL_LENGTH && /^https?:\/\/\S+$/i.test(link) ? link : null,
      source,
      publishedAt: Date.parse(date) || null,
    }))
    .filter(({ title }) => title !== '');
}

function decode({ headers, body }: Reply): string {
  const declarations = `${headers.get('content-type') ?? ''} ${body.toString('latin1', 0, 100)}`;
  const [, charset = ''] = /(?:charset|encoding)=["']?([\w-]+)/i.exec(declarations) ?? [];
  return legacyHookDecode(body, normalizeEncoding(charset) ?? 'utf-8');
}

function entriesOf(text: string): Entry[] | undefined {
  let parsed: ReturnType<typeof parseFeed<string>>;
  try {
    parsed = parseFeed(text);
  } catch {
    return undefined;
  }
  switch (parsed.format) {
    case 'rss':
      return (parsed.feed.items ?? []).map(({ guid, title, description, content, link, pubDate, dc }) => ({
        id: guid?.value,
        title,
        body: description ?? content?.encoded,
        link,
        date: pubDate ?? dc?.dates?.[0],
      }));
    case 'rdf':
      return (parsed.feed.items ?? []).map(({ title, description, link, dc }) => ({
        title,
        body: description,
        link,
        date: dc?.dates?.[0],
      }));
    case 'atom':
      return (parsed.feed.entries ?? []).map(
        ({ id, title, summary, content, links, published, updated }) => ({
          id,
          title: title?.value,
          body: summary?.value ?? content?.value,
          link: links?.find(({ rel = 'alternate' }) => rel === 'alternate')?.href,
          date: published ?? updated,
        }),
      );
    case 'json':
      return undefined;
  }
}

function plainText(html: string | undefined, maxLength: number): string {
  const text = htmlToText(html?.slice(0, MAX_HTML_LENGTH) ?? '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
  return (text.length > maxLength ? `${text.slice(0, maxLength - 1)}…` : text).toWellFormed();
}
