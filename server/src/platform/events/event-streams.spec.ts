import { bootModules } from '../../../test/boot-modules.js';
import { EventsModule, EventStreams, type StoredEvent } from './index.js';

const SECRET = 'a-configured-secret';
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

async function bootStreams() {
  const booted = await bootModules([EventsModule], { GATEWAY_AUTH_TOKEN: SECRET });
  const streams = booted.app.get(EventStreams);
  const append = (stream: string, type: string, data = {}) =>
    booted.db.write((tx) => streams.append(tx, stream, { type, data, closes: type === 'end' }));
  const follow = (stream: string, afterSeq = 0, signal = new AbortController().signal) =>
    streams.follow(stream, afterSeq, signal);
  return { ...booted, streams, append, follow };
}

async function all(events: AsyncIterable<StoredEvent>) {
  const heard = [];
  for await (const event of events) heard.push(event);
  return heard;
}

describe('EventStreams', () => {
  it('numbers each stream from 1, and takes nothing after its end', async () => {
    const { append, follow } = await bootStreams();

    await Promise.all([append('a', 'step'), append('b', 'end'), append('a', 'end'), append('a', 'late')]);

    expect(await all(follow('a'))).toMatchObject([
      { seq: 1, type: 'step' },
      { seq: 2, type: 'end' },
    ]);
    expect(await all(follow('b'))).toMatchObject([{ seq: 1, type: 'end' }]);
    expect(await all(follow('a', 2))).toEqual([]);
  });

  it('goes from a long replay to live events with no gap or repeat, for each follower', async () => {
    const { append, follow } = await bootStreams();
    await Promise.all(upTo(450).map(() => append('a', 'step')));

    const followers = Promise.all([all(follow('a')), all(follow('a', 3))]);
    for (let count = 0; count < 20; count++) await append('a', 'step');
    await append('a', 'end');

    const numbers = (await followers).map((events) => events.map(({ seq }) => seq));
    expect(numbers).toEqual([upTo(471), upTo(471).slice(3)]);
  });

  it('neither shows nor numbers an event that was rolled back', async () => {
    const { db, append, follow } = await bootStreams();
    const heard = all(follow('a'));

    const abandoned = db.write(async () => {
      await append('a', 'abandoned');
      await new Promise(setImmediate);
      throw new Error('Changed my mind');
    });
    await expect(abandoned).rejects.toThrow('Changed my mind');
    await append('a', 'end');

    expect(await heard).toMatchObject([{ seq: 1, type: 'end' }]);
  });

  it('stores no secret', async () => {
    const { append, follow } = await bootStreams();

    await append('a', 'end', { text: `Key: ${SECRET}` });

    expect(await all(follow('a'))).toMatchObject([{ data: { text: 'Key: [redacted]' } }]);
  });

  it('lets a waiting follower go when it leaves, or when the process stops', async () => {
    const { follow, close } = await bootStreams();
    const leaving = new AbortController();
    const [left, stayed] = [all(follow('a', 0, leaving.signal)), all(follow('a'))];
    await new Promise(setImmediate);

    leaving.abort();
    expect(await left).toEqual([]);

    await close();
    expect(await stayed).toEqual([]);
  });
});
