import { FakeClock } from '../../../../test/fake-clock.js';
import { serveOnLoopback } from '../../../../test/loopback.js';
import { fakeService } from '../../../../test/market/fake-service.js';
import { SECOND_MS } from '../../../platform/clock/index.js';
import { HttpSource } from './http-source.js';

describe('an outside source', () => {
  it.each([
    [{ 'retry-after': '120' }, 120],
    [{ 'retry-after': 'Mon, 01 Jun 2026 12:00:30 GMT' }, 30],
    [{}, 60],
  ])('is left alone after a 429 with %j, for %d seconds', async (headers, seconds) => {
    const clock = new FakeClock();
    const source = new HttpSource('Acme', clock);
    const { url, queued, requests } = await fakeService(() => ({ body: 'ok' }));
    queued.push({ status: 429, headers, body: '' });

    await expect(source.get(url)).rejects.toThrow(
      `Acme is limiting requests. Try again in ${seconds} seconds.`,
    );
    clock.advance((seconds - 1) * SECOND_MS);
    await expect(source.get(url)).rejects.toMatchObject({ extras: { retryAfterSeconds: 1 } });
    expect(requests).toHaveLength(1);
    clock.advance(SECOND_MS);
    expect((await source.get(url)).status).toBe(200);
  });

  it('is given up on when its reply never ends', async () => {
    const url = await serveOnLoopback((_, response) => response.write('{'));
    const source = new HttpSource('Acme', new FakeClock(), { timeoutMs: 50 });
    await expect(source.get(url)).rejects.toThrow('Acme did not answer within');
  });

  it('is cut off when its reply is too large', async () => {
    const { url } = await fakeService(() => ({ body: Buffer.alloc(5 * 1024 * 1024) }));
    await expect(new HttpSource('Acme', new FakeClock()).get(url)).rejects.toThrow('more than 4 MB');
  });

  it('is named without its address when it drops the connection', async () => {
    const url = await serveOnLoopback((request) => request.socket.destroy());
    const failure = new HttpSource('Acme', new FakeClock()).get(`${url}/?key=hunter2`);
    await expect(failure).rejects.toThrow('Acme could not be reached');
    await expect(failure).rejects.not.toThrow('hunter2');
  });

  it('may redirect, unless that would pass a key on', async () => {
    const elsewhere = await fakeService(() => ({ body: 'ok' }));
    const { url } = await fakeService(() => ({
      status: 302,
      headers: { location: elsewhere.url },
      body: '',
    }));
    const keyed = new HttpSource('Acme', new FakeClock(), { credentials: { 'x-key': 'hunter2' } });
    expect((await keyed.get(url)).status).toBe(302);
    expect(elsewhere.requests).toEqual([]);
    expect((await new HttpSource('Acme', new FakeClock()).get(url)).status).toBe(200);
  });
});
