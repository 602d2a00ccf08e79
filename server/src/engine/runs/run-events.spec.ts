import { openDesk } from '../../../test/desk.js';
import { call } from '../../../test/scripted-model.js';
import { gate } from '../../../test/unreliable-venue.js';
import { EventStreams } from '../../platform/events/index.js';

describe("a run's stream", () => {
  it('replays in full after the run has ended, then closes', async () => {
    const desk = await openDesk();
    desk.model.say([call('get_price', { symbol: 'ETH' })], 'It is 2000.');
    const run = await desk.start();
    const events = await desk.api.events(run.id);

    expect(events).toMatchObject([
      { id: 1, type: 'workflow:started' },
      { id: 2, type: 'workflow:step', data: { status: 'running' } },
      { id: 3, type: 'tool:call', data: { tool: 'get_price' } },
      { id: 4, type: 'tool:result', data: { ok: true, result: { price: '2000' } } },
      { id: 5, type: 'agent:delta', data: { text: 'It is 2000.' } },
      { id: 6, type: 'workflow:step', data: { status: 'completed' } },
      { id: 7, type: 'workflow:completed', data: { output: run.output } },
    ]);
    expect(events.every(({ data }) => data.run_id === run.id)).toBe(true);
    expect(await desk.api.events(run.id, { 'Last-Event-ID': '7' })).toEqual([]);
  });

  it('has one terminal event for a run that fails in set-up', async () => {
    const desk = await openDesk();
    await desk.sql(`UPDATE agent_definitions SET limits = 'null'`);
    const run = await desk.start();

    expect(run.error?.code).toBe('internal');
    expect((await desk.api.events(run.id)).map(({ type }) => type)).toEqual([
      'workflow:started',
      'workflow:step',
      'workflow:step',
      'workflow:failed',
    ]);
  });

  it('resumes after Last-Event-ID with no gap or repeat, beside a second subscriber', async () => {
    const desk = await openDesk();
    const move = await desk.propose();
    const bystander = desk.api.events(move.run_id);
    const seen = [];
    for await (const event of desk.api.stream(`/v1/runs/${move.run_id}/events`))
      if (seen.push(event) === 3) break;
    const resumed = desk.api.events(move.run_id, { 'Last-Event-ID': '3' });
    await desk.decide(move.id, 'confirm');

    expect([...seen, ...(await resumed)]).toEqual(await bystander);
    expect((await bystander).map(({ id }) => id)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
  });

  it('with follow=false gives what is stored, and closes though the run goes on', async () => {
    const desk = await openDesk();
    const { run_id } = await desk.propose();
    const streams = desk.app.get(EventStreams);
    const idsAfter = async (id: number) => {
      const ids = [];
      const path = `/v1/runs/${run_id}/events?follow=false`;
      for await (const event of desk.api.stream(path, { 'Last-Event-ID': String(id) })) ids.push(event.id);
      return ids;
    };

    expect([await idsAfter(0), await idsAfter(3), await idsAfter(4)]).toEqual([[1, 2, 3, 4], [4], []]);

    await desk.db.write(async (tx) => {
      for (let count = 0; count < 400; count++) {
        await streams.append(tx, run_id, { type: 'agent:delta', data: {}, closes: false });
      }
    });
    expect(await idsAfter(4)).toEqual(Array.from({ length: 400 }, (_, index) => index + 5));
    expect((await desk.api.get(`/v1/runs/${run_id}/events?follow=never`)).status).toBe(400);
  });

  it('delivers text while the model is still writing, even to a client that asks for gzip', async () => {
    const desk = await openDesk();
    const { open, opened } = gate();
    desk.model.say(async (_request, { onText }) => (onText('One '), onText('two '), await opened, 'three'));
    const { id } = (await desk.api.post('/v1/agents/trader/runs')).body;

    const deltas = [];
    for await (const { type, data } of desk.api.stream(`/v1/runs/${id}/events`, {
      'Accept-Encoding': 'gzip',
    })) {
      if (type === 'agent:delta' && deltas.push(data)) open();
    }
    expect(deltas).toMatchObject([
      { offset: 0, text: 'One two ' },
      { offset: 8, text: 'three' },
    ]);
  });

  it.each(['cg-demo-key-0123456789', `psr_${'a'.repeat(43)}`])(
    'masks %s when it is written in two halves',
    async (secret) => {
      const desk = await openDesk({ variables: { COINGECKO_API_KEY: 'cg-demo-key-0123456789' } });
      const { open, opened } = gate();
      desk.model.say(
        async (_request, { onText }) => (
          onText(`Key: ${secret.slice(0, 12)}`),
          await opened,
          secret.slice(12)
        ),
      );
      const { id } = (await desk.api.post('/v1/agents/trader/runs')).body;

      const texts = [];
      for await (const { type, data } of desk.api.stream(`/v1/runs/${id}/events`)) {
        if (type === 'agent:delta' && texts.push(data.text)) open();
      }
      expect(texts).toEqual(['Key: ', '[redacted]']);
    },
  );

  it('tells proxies not to buffer or compress, and starts with a heartbeat', async () => {
    const desk = await openDesk();
    desk.model.say('Done.');
    const response = await desk.api.fetch(`/v1/runs/${(await desk.start()).id}/events`, {
      'Accept-Encoding': 'gzip',
    });

    expect(Object.fromEntries(response.headers)).toMatchObject({
      'cache-control': 'no-cache, no-transform',
      'x-accel-buffering': 'no',
    });
    expect(response.headers.has('Content-Encoding')).toBe(false);
    expect(await response.text()).toMatch(/^: heartbeat\n\nid: 1\n/);
  });

  it('is refused for an unknown run, or a cursor that is no id', async () => {
    const desk = await openDesk();
    desk.model.say('Done.');
    const { id } = await desk.start();
    expect((await desk.api.get('/v1/runs/run_x/events')).status).toBe(404);
    expect((await desk.api.get(`/v1/runs/${id}/events`, { 'Last-Event-ID': 'abc' })).status).toBe(400);
  });
});
