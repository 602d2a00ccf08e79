import { fakeReceiver, SIGNING_KEY } from '../../../test/messaging/fake-receiver.js';
import { closedPort, failedWith, openChannels } from '../../../test/messaging/open-channels.js';
import { signedHeaders } from './webhook.channel.js';

async function open(variables = {}) {
  const receiver = await fakeReceiver();
  return { receiver, ...openChannels('webhook', { ...receiver.variables, ...variables }) };
}

describe('the webhook channel', () => {
  it('signs the test vector', () => {
    expect(signedHeaders(SIGNING_KEY, 'msg_1', 1_700_000_000_999, '{"a":1}')).toEqual({
      'webhook-id': 'msg_1',
      'webhook-timestamp': '1700000000',
      'webhook-signature': 'v1,3tN+SMwreJINGaFSPFdhMpE4XGSVaCkC9ee+KquMGGQ=',
    });
  });

  it('delivers one payload that the library verifies', async () => {
    const { receiver, send } = await open();
    const text = '📉 "ETH" < 3000\n'.repeat(1000);

    const { at, parts } = await send(text, { subject: 'Alert' });

    expect(parts).toBe(1);
    expect(receiver.received.get('msg_1')).toEqual({
      type: 'message.sent',
      timestamp: at,
      data: { subject: 'Alert', text },
    });
  });

  it('hashes an id that a header or a signature cannot carry', async () => {
    const { receiver, send } = await open();

    await send('Hello', { id: 'run.1\nstep' });

    expect([...receiver.received.keys()]).toEqual([expect.stringMatching(/^[\da-f]{64}$/)]);
  });

  it('tries again with the same id and body, and a fresh signature', async () => {
    const { receiver, send } = await open();
    receiver.script('cut', { status: 503 });

    expect(await send('Hello')).toMatchObject({ status: 'delivered' });

    const distinct = (header: string) => new Set(receiver.posts.map(({ headers }) => headers[header])).size;
    expect([distinct('webhook-id'), distinct('webhook-signature')]).toEqual([1, 3]);
    expect(new Set(receiver.posts.map(({ body }) => body)).size).toBe(1);
  });

  it.each([
    ['three tries go unanswered', ['cut', 'cut', 'cut'] as const],
    ['a refusal follows an unanswered try', ['cut', { status: 409 }] as const],
  ])('is unknown when %s', async (_name, replies) => {
    const { receiver, send } = await open();
    receiver.script(...replies);

    expect(await send('Hello')).toMatchObject({ status: 'unknown' });
    expect(receiver.posts).toHaveLength(replies.length);
  });

  it('fails after three refused connections', async () => {
    const { send, timers } = await open({ WEBHOOK_URL: `http://127.0.0.1:${await closedPort()}/hooks` });

    await expect(send('Hello')).rejects.toMatchObject(failedWith('ECONNREFUSED'));
    expect(timers.pausesMs).toEqual([1000, 5000]);
  });

  it('fails at once when the receiver has another key', async () => {
    const { receiver, send } = await open({
      WEBHOOK_SECRET: `whsec_${Buffer.alloc(32, 2).toString('base64')}`,
    });

    await expect(send('Hello')).rejects.toMatchObject(failedWith('No matching signature'));
    expect(receiver.posts).toHaveLength(1);
  });

  it('stops using a receiver after a 410', async () => {
    const { receiver, send } = await open();
    receiver.script({ status: 410 });

    await expect(send('One')).rejects.toMatchObject(failedWith('HTTP 410'));
    await expect(send('Two')).rejects.toMatchObject(failedWith('not tried again'));
    expect(receiver.posts).toHaveLength(1);
  });
});
