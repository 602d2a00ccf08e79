import type { Changes } from '@purser/shared-types';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { apiClient, type ApiClient } from '../../../test/api-client.js';
import { note, runFlow, saveFlow } from '../../../test/automation.js';
import { bootApp } from '../../../test/boot-app.js';
import { openDesk } from '../../../test/desk.js';
import { eventually } from '../../../test/eventually.js';
import { EventStreams } from '../../platform/events/index.js';
import { Backlog, MAX_UNSENT_RUNS } from './backlog.js';

const EVENT = { type: 'note', data: {}, closes: false };

/** Resolves once the stream is open. `heard` fills as events come. */
async function listen(api: ApiClient) {
  const { body } = await api.fetch('/v1/changes');
  const messages = body!.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  const heard: Changes[] = [];
  const ended = (async () => {
    for await (const { id, event, data } of messages) {
      expect([id, event]).toEqual([undefined, 'changed']);
      heard.push(JSON.parse(data));
    }
  })();
  return { heard, ended };
}

describe('the stream of changes', () => {
  it('tells a viewer of a run, its notification and its audit entries', async () => {
    const desk = await openDesk();
    await saveFlow(desk, [note('hello', 'Hello.')]);
    const { heard } = await listen(await desk.as('viewer'));

    const run = await runFlow(desk);

    await eventually(() => heard.some(({ notifications }) => notifications));
    expect(new Set(heard.flatMap(({ runs }) => runs))).toEqual(new Set([run.id]));
    expect(heard.some(({ audit }) => audit)).toBe(true);
  });

  it('replays nothing, and tells every reader only of what changed', async () => {
    const desk = await openDesk();
    await saveFlow(desk, [note('hello', 'Hello.')]);
    await runFlow(desk);
    const readers = [await listen(desk.api), await listen(desk.api)];

    await desk.api.post('/v1/notifications/read', {});

    for (const { heard } of readers) {
      expect(await eventually(() => heard[0])).toEqual({
        runs: [],
        builds: [],
        notifications: true,
        audit: false,
      });
    }
  });

  it('tells of a commit in one event, and nothing of a write that rolls back', async () => {
    const { app, api, db } = await bootApp();
    const streams = app.get(EventStreams);
    const { heard } = await listen(api);

    const failing = db.write(async (tx) => {
      await streams.append(tx, 'run_lost', EVENT);
      throw new Error('The disk is full.');
    });
    await expect(failing).rejects.toThrow('The disk is full.');
    await db.write(async (tx) => {
      for (const stream of ['run_a', 'run_b', 'run_a', 'other']) await streams.append(tx, stream, EVENT);
    });

    expect((await eventually(() => heard[0])).runs).toEqual(['run_a', 'run_b']);
  });

  it("ends when its token is revoked, and nobody else's does", async () => {
    const { url, api } = await bootApp();
    const { id, token } = (await api.post('/v1/tokens', { name: 'Ada', role: 'viewer' })).body;
    const [hers, theirs] = [await listen(apiClient(url, token)), await listen(api)];

    await api.delete(`/v1/tokens/${id}`);
    await hers.ended;
    await eventually(() => theirs.heard.length === 1);
    await api.post('/v1/safety/freeze');

    expect(await eventually(() => theirs.heard[1])).toMatchObject({ audit: true });
    expect(hers.heard).toEqual([]);
  });

  it('ends cleanly when the server stops', async () => {
    const { api, stop } = await bootApp();
    const { ended } = await listen(api);

    await stop();

    await expect(ended).resolves.toBeUndefined();
  });
});

describe("a reader's backlog", () => {
  it('stops growing at its limit, and says so', () => {
    const backlog = new Backlog();
    for (let count = 0; count < MAX_UNSENT_RUNS; count++) backlog.add({ run: `run_${count}` });
    expect(backlog.overflowed).toBe(false);

    for (const run of ['run_over', 'run_left_out']) backlog.add({ run });

    expect(backlog.overflowed).toBe(true);
    expect(backlog.take().runs).not.toContain('run_left_out');
  });
});
