import { type Clock, MINUTE_MS } from '../../../platform/clock/index.js';
import { PurserError } from '../../../platform/errors/index.js';
import { ReplyCache } from '../../../platform/outbound/index.js';
import { type Headline, type Headlines, News, type NewsQuery } from '../news.js';
import { selectHeadlines } from '../select-headlines.js';
import { gather } from './gather.js';
import { HttpSource } from './http-source.js';
import { readFeed } from './read-feed.js';

interface Feed {
  url: string;
  source: HttpSource;
}

/** RSS and Atom. A feed goes by its host's name, since the rest of its address may hold a key. */
export class FeedNews extends News {
  private readonly feeds: Feed[];
  private readonly cache: ReplyCache<Headline[]>;

  constructor(urls: string[], clock: Clock) {
    super();
    this.feeds = urls.map((url) => ({
      url,
      source: new HttpSource(new URL(url).host.replace(/^www\./, ''), clock),
    }));
    this.cache = new ReplyCache(clock, 5 * MINUTE_MS);
  }

  async headlines(query: NewsQuery): Promise<Headlines> {
    const { items, failures } = await gather(
      this.feeds.map((feed) => [feed.source.name, this.cache.get(feed.url, () => load(feed))]),
    );
    const failedSources = failures.map(({ source, error }) => ({ source, reason: error.message }));
    if (failedSources.length === this.feeds.length) {
      const reasons = failedSources.map(({ reason }) => reason);
      const message = ['No news feed in PURSER_NEWS_FEEDS could be read.', ...reasons].join(' ');
      throw new PurserError('upstream', 'news_unavailable', message);
    }
    return { items: selectHeadlines(items, query), failedSources };
  }
}

async function load({ url, source }: Feed): Promise<Headline[]> {
  const reply = await source.get(url);
  source.requireSuccess(reply);
  const headlines = readFeed(reply, source.name);
  if (!headlines) throw source.failure('did not send an RSS or Atom feed. Check PURSER_NEWS_FEEDS.');
  return headlines;
}
