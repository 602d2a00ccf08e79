import type { SourceFailure } from './market-data.js';

/** Plain text that strangers wrote. */
export interface Headline {
  title: string;
  summary: string;
  url: string | null;
  source: string;
  publishedAt: number | null;
}

export interface NewsQuery {
  /** Words that must all appear in the title or the summary. */
  query?: string;
  limit: number;
}

export interface Headlines {
  /** Newest first. */
  items: Headline[];
  failedSources: SourceFailure[];
}

export abstract class News {
  /** Throws `news_unavailable` when no source answers. */
  abstract headlines(query: NewsQuery): Promise<Headlines>;
}
