import { fakeSlack, SLACK_PATH } from '../../../test/messaging/fake-slack.js';
import { failedWith, openChannels } from '../../../test/messaging/open-channels.js';

async function open() {
  const slack = await fakeSlack();
  return { slack, ...openChannels('slack', slack.variables) };
}

describe('the Slack channel', () => {
  it('escapes what Slack would read as a mention or a link', async () => {
    const { slack, send } = await open();

    await send('<!channel> RSI < 30 &amp; falling', { subject: 'P&L' });

    expect(slack.texts).toEqual(['P&amp;L\n&lt;!channel&gt; RSI &lt; 30 &amp;amp; falling']);
  });

  it('never splits inside an escape', async () => {
    const { slack, send } = await open();

    await send(`${'a'.repeat(2998)}&b`);

    expect(slack.texts).toEqual(['a'.repeat(2998), '&amp;b']);
  });

  it.each<[Record<string, string>, number]>([
    [{ 'retry-after': '30' }, 30_000],
    [{ 'retry-after': 'Mon, 01 Jun 2026 12:00:09 GMT', date: 'Mon, 01 Jun 2026 12:00:00 GMT' }, 9000],
    [{}, 5000],
  ])('waits as a 429 with the headers %j asks', async (headers, waitMs) => {
    const { slack, send, timers } = await open();
    slack.script({ status: 429, headers });

    expect(await send('Hello')).toMatchObject({ status: 'delivered' });
    expect(timers.pausesMs).toEqual([waitMs]);
  });

  it.each([
    [410, 'channel_is_archived', 'HTTP 410, channel_is_archived.'],
    [404, `Cannot POST ${SLACK_PATH}`, 'Cannot POST /services/T000/B000/[redacted].'],
    [400, 'x'.repeat(300_000), 'HTTP 400. Nothing arrived.'],
  ])('fails on a %i with what can be shown of its reason', async (status, body, words) => {
    const { slack, send } = await open();
    slack.script({ status, body });

    await expect(send('Hello')).rejects.toMatchObject(failedWith(words));
  });

  it('takes a 500 as unknown, and does not send again', async () => {
    const { slack, send } = await open();
    slack.script({ status: 500, body: 'rollup_error' });

    expect(await send('Hello')).toMatchObject({
      status: 'unknown',
      reason: expect.stringContaining('rollup_error'),
    });
    expect(slack.posts).toHaveLength(1);
  });
});
