import { FakeClock } from '../../../test/fake-clock.js';
import { MINUTE_MS, SECOND_MS } from '../clock/index.js';
import { type Reply, Throttle } from './index.js';

const OPTIONS = { name: 'Acme', errorCode: 'acme_busy', defaultWaitMs: 5 * SECOND_MS, maxWaitMs: MINUTE_MS };

const busy = (retryAfter: string): Reply => ({
  status: 429,
  headers: new Headers({ 'retry-after': retryAfter }),
  body: Buffer.alloc(0),
});

describe('a throttle', () => {
  it.each([
    ['0', 1],
    ['soon', 5],
    ['86400', 60],
  ])('turns a Retry-After of %s into a wait of %d seconds', async (retryAfter, retryAfterSeconds) => {
    const sent = new Throttle(new FakeClock(), OPTIONS).send(() => Promise.resolve(busy(retryAfter)));

    await expect(sent).rejects.toMatchObject({ code: 'acme_busy', extras: { retryAfterSeconds } });
  });

  it('keeps the longer of two waits', () => {
    const throttle = new Throttle(new FakeClock(), OPTIONS);

    throttle.pause(busy('30'));

    expect(throttle.pause(busy('2')).extras).toEqual({ retryAfterSeconds: 30 });
  });
});
