import { FakeClock } from '../../../../test/fake-clock.js';
import { type FakeReply, fakeService } from '../../../../test/market/fake-service.js';
import { MINUTE_MS } from '../../../platform/clock/index.js';
import { FeedNews } from './feed-news.js';

function rss(items: string, encoding = 'UTF-8') {
  return `<?xml version="1.0" encoding="${encoding}"?><rss version="2.0"><channel><title>Wire</title>${items}</channel></rss>`;
}

const RSS = rss(`
  <item>
    <title>Bitcoin ETFs &amp; the S&amp;P</title><guid>1</guid>
    <link>https://wire.example/etfs?utm_source=rss</link>
    <description><![CDATA[<p>Inflows <a href="https://ads.example">rose</a>.</p><img src="x.png"><script>track()</script>]]></description>
    <pubDate>Mon, 01 Jun 2026 09:00:00 GMT</pubDate>
  </item>
  <item><title>The same item, retitled</title><guid>1</guid></item>
  <item><title>Whether rates fall</title><link>javascript:void(0)</link><pubDate>soon</pubDate></item>`);

const ATOM = `<?xml version="1.0"?><feed xmlns="http://www.w3.org/2005/Atom"><title>Desk</title>
  <entry>
    <id>a</id><title>Ethereum upgrades</title><summary>It went well.</summary>
    <link rel="enclosure" href="https://desk.example/a.mp3"/><link href="https://desk.example/a"/>
    <updated>2026-06-01T11:00:00+01:00</updated>
  </entry>
  <entry>
    <id>b</id><title>A syndicated copy</title><link href="https://wire.example/etfs"/>
    <updated>2026-06-01T08:00:00Z</updated>
  </entry>
</feed>`;

async function newsFrom(...replies: FakeReply[]) {
  const clock = new FakeClock();
  const feeds = await Promise.all(replies.map((reply) => fakeService(() => reply)));
  const news = new FeedNews(
    feeds.map(({ url }) => `${url}/feed?key=hunter2`),
    clock,
  );
  const titles = async (query?: string, limit = 10) =>
    (await news.headlines({ query, limit })).items.map(({ title }) => title);
  return { news, titles, feeds, clock, hosts: feeds.map(({ url }) => new URL(url).host) };
}

describe('news from feeds', () => {
  it('merges RSS and Atom as plain text, newest first, each story once', async () => {
    const { news, hosts } = await newsFrom({ body: RSS }, { body: ATOM });
    expect((await news.headlines({ limit: 10 })).items).toEqual([
      {
        title: 'Ethereum upgrades',
        summary: 'It went well.',
        url: 'https://desk.example/a',
        source: hosts[1],
        publishedAt: Date.parse('2026-06-01T10:00:00Z'),
      },
      {
        title: 'Bitcoin ETFs & the S&P',
        summary: 'Inflows rose.',
        url: 'https://wire.example/etfs?utm_source=rss',
        source: hosts[0],
        publishedAt: Date.parse('2026-06-01T09:00:00Z'),
      },
      { title: 'Whether rates fall', summary: '', url: null, source: hosts[0], publishedAt: null },
    ]);
  });

  it("matches whole words, and a major's symbol by its name", async () => {
    const { titles } = await newsFrom({ body: RSS }, { body: ATOM });
    expect(await titles('eth')).toEqual(['Ethereum upgrades']);
    expect(await titles('BTC etf')).toEqual(['Bitcoin ETFs & the S&P']);
    expect(await titles('bitcoin upgrades')).toEqual([]);
  });

  it('bounds the number of items and the length of each', async () => {
    const item = (n: number) =>
      `<item><title>${n} ${'t'.repeat(900)}</title><description>${'<b>long '.repeat(3000).replaceAll('<', '&lt;')}</description></item>`;
    const { news } = await newsFrom({ body: rss([1, 2, 3].map(item).join('')) });
    const { items } = await news.headlines({ limit: 2 });
    expect(items.map(({ title, summary }) => title.length === 200 && summary.length <= 400)).toEqual([
      true,
      true,
    ]);
  });

  it('reads the encoding that a feed declares', async () => {
    const body = Buffer.from(rss('<item><title>Société Générale</title></item>', 'ISO-8859-1'), 'latin1');
    expect(await (await newsFrom({ body })).titles()).toEqual(['Société Générale']);
  });

  it('reports the feeds that fail beside those that work, without their addresses', async () => {
    const { news, hosts } = await newsFrom(
      { body: ATOM },
      { status: 500, body: '' },
      { body: '<html></html>' },
    );
    const { items, failedSources } = await news.headlines({ limit: 10 });
    expect(items).toHaveLength(2);
    expect(failedSources).toEqual([
      { source: hosts[1], reason: expect.stringContaining('HTTP 500') },
      { source: hosts[2], reason: expect.stringContaining('did not send an RSS or Atom feed') },
    ]);
    expect(JSON.stringify(failedSources)).not.toContain('hunter2');
  });

  it('fails when every feed does', async () => {
    const { titles } = await newsFrom({ status: 404, body: '' }, { status: 429, body: '' });
    await expect(titles()).rejects.toMatchObject({ code: 'news_unavailable' });
  });

  it('reads a feed once in five minutes', async () => {
    const { titles, feeds, clock } = await newsFrom({ body: RSS });
    await titles();
    await titles('bitcoin');
    expect(feeds[0]?.requests).toHaveLength(1);
    clock.advance(6 * MINUTE_MS);
    await titles();
    expect(feeds[0]?.requests).toHaveLength(2);
  });
});
