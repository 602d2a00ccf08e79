import { BUY, openDesk } from '../../../test/desk.js';
import { eventually } from '../../../test/eventually.js';
import { addMessenger } from '../../../test/messenger.js';
import { call, hang } from '../../../test/scripted-model.js';
import { gate } from '../../../test/unreliable-venue.js';
import { MINUTE_MS } from '../../platform/clock/index.js';
import { PurserError } from '../../platform/errors/index.js';

const RUNS = '/v1/agents/trader/runs';
const PRICE = call('get_price', { symbol: 'ETH' });

describe('starting a run', () => {
  it('gives 202 at once, and the answer under __adhoc__ later', async () => {
    const desk = await openDesk();
    desk.model.say([PRICE], 'It is 2000.');
    const { status, body, headers } = await desk.api.post(RUNS, { input: 'Price?' });

    expect([status, headers.get('Location')]).toEqual([202, `/v1/runs/${body.id}`]);
    expect(await desk.run(body.id)).toMatchObject({
      status: 'completed',
      agent_id: 'trader',
      workflow_id: null,
      trigger_source: 'manual',
      test: false,
      input: 'Price?',
      output: { __adhoc__: 'It is 2000.' },
      error: null,
      usage: { input_tokens: 200, output_tokens: 20, total_tokens: 220, model_calls: 2, tool_calls: 1 },
      steps: [
        { id: '__adhoc__', kind: 'agent_turn', status: 'completed', agent_def_snapshot: { version: 1 } },
      ],
    });
    expect((await desk.api.get(`/v1/runs/${body.id}/tool-calls`)).body.items).toMatchObject([
      { tool: 'get_price', status: 'ok', result: { price: '2000' } },
    ]);
  });

  it.each([
    [{ input: 'Hello' }, { text: 'Hello', unprompted: false }],
    [{ input: { symbol: 'ETH' } }, { text: '{"symbol":"ETH"}', unprompted: false }],
    [undefined, { text: expect.stringContaining('by hand at 2026-06-01T12:00:00.000Z'), unprompted: true }],
    [{ input: ' ' }, { unprompted: true }],
  ])('turns the body %j into the first message', async (body, message) => {
    const desk = await openDesk();
    desk.model.say('Done.');
    await desk.api.post(`${RUNS}?wait=30`, body);
    expect(desk.model.requests[0].messages).toMatchObject([message]);
  });

  it('with wait, gives 200 once it ends or needs a person, and 202 if the time runs out first', async () => {
    const desk = await openDesk();
    desk.model.say('Done.', [BUY], hang);
    const replies = [];
    for (const wait of [30, 30, 0]) replies.push(await desk.api.post(`${RUNS}?wait=${wait}`));

    expect(replies.map(({ status }) => status)).toEqual([200, 200, 202]);
    expect(replies.slice(0, 2).map(({ body }) => body.status)).toEqual(['completed', 'waiting']);
  });

  it('starts one run for an Idempotency-Key, however often it is sent', async () => {
    const desk = await openDesk();
    desk.model.say('Done.');
    const send = (input: string) => desk.api.post(RUNS, { input }, { 'Idempotency-Key': 'nightly-1' });
    const replies = await Promise.all([send('Go.'), send('Go.'), send('Go.')]);

    expect(new Set(replies.map(({ body }) => body.id)).size).toBe(1);
    expect((await send('Something else.')).body).toMatchObject({
      status: 409,
      code: 'idempotency_key_reused',
    });
    expect((await desk.api.get('/v1/runs')).body.items).toHaveLength(1);
  });

  it.each([
    [`${RUNS}?tset=1`, {}, 'tset'],
    [`${RUNS}?test=maybe`, {}, 'test'],
    [`${RUNS}?test=`, {}, 'test'],
    [`${RUNS}?wait=-1`, {}, 'wait'],
    [RUNS, { input: 5 }, 'input'],
    [RUNS, { test: true }, 'test'],
  ])('refuses %s with %j, since a misread test flag would make a real run', async (path, body, field) => {
    const desk = await openDesk();
    expect((await desk.api.post(path, body)).body).toMatchObject({ status: 400, errors: [{ path: field }] });
    expect((await desk.api.get('/v1/runs')).body.items).toEqual([]);
  });

  it('gives 404 for an unknown agent and 409 for an archived one', async () => {
    const desk = await openDesk();
    await desk.api.delete('/v1/agents/trader');
    expect((await desk.api.post('/v1/agents/nobody/runs')).status).toBe(404);
    expect((await desk.api.post(RUNS)).body).toMatchObject({ status: 409, code: 'agent_archived' });
  });

  it('keeps a secret out of the prompt, the run, its events and the audit log', async () => {
    const secret = 'cg-demo-key-0123456789';
    const desk = await openDesk({
      variables: { COINGECKO_API_KEY: secret },
      agent: { system_prompt: `Use ${secret}.` },
    });
    desk.model.say([call('get_price', { symbol: secret })], () => {
      throw new PurserError('upstream', 'model_error', `Bad key ${secret}.`);
    });
    const run = await desk.start('', `My key is ${secret}.`);

    const seen = [
      run,
      desk.model.requests,
      await desk.api.events(run.id),
      (await desk.api.get('/v1/audit')).body,
    ];
    expect(run.error).toEqual({ code: 'model_error', message: 'Bad key [redacted].' });
    expect(JSON.stringify(seen)).not.toContain(secret);
  });
});

describe('listing runs', () => {
  it('gives the newest first, in pages, by agent and by status', async () => {
    const desk = await openDesk();
    desk.model.say('One.', [BUY], 'Three.');
    const ids = [(await desk.start()).id, (await desk.start()).id, (await desk.start()).id];
    const list = async (query: string) => (await desk.api.get(`/v1/runs?${query}`)).body;

    const first = await list('agent_id=trader&limit=2');
    const second = await list(`limit=2&cursor=${first.next_cursor}`);
    expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(ids.toReversed());
    expect(second.next_cursor).toBeNull();
    expect((await list('status=waiting')).items).toMatchObject([
      { id: ids[1], fund_moves: [{ status: 'pending' }] },
    ]);
    expect((await list('agent_id=other')).items).toEqual([]);
  });
});

describe('cancelling a run', () => {
  it('aborts the model call, and ends the stream once', async () => {
    const desk = await openDesk();
    let signal: AbortSignal | undefined;
    desk.model.say((request, options) => ((signal = options.signal), hang(request, options)));
    const { id } = (await desk.api.post(RUNS)).body;
    await eventually(() => signal);

    expect((await desk.api.post(`/v1/runs/${id}/cancel`)).body).toMatchObject({
      status: 'cancelled',
      steps: [{ status: 'cancelled' }],
    });
    expect(signal!.aborted).toBe(true);
    expect((await desk.api.post(`/v1/runs/${id}/cancel`)).body).toMatchObject({
      status: 409,
      current_status: 'cancelled',
    });
    expect((await desk.api.events(id)).at(-1)).toMatchObject({
      type: 'workflow:cancelled',
      data: { reason: 'Cancelled by admin.' },
    });
  });

  it('discards a reply that arrives afterwards', async () => {
    const desk = await openDesk();
    const { open, opened } = gate();
    desk.model.say(async () => (await opened, [BUY]));
    const { id } = (await desk.api.post(RUNS)).body;
    await eventually(() => desk.model.requests.length > 0);
    await desk.api.post(`/v1/runs/${id}/cancel`);
    open();

    expect(await desk.run(id)).toMatchObject({
      status: 'cancelled',
      fund_moves: [],
      usage: { model_calls: 0 },
    });
  });

  it('does not wait for a tool that ignores it, and runs no later call', async () => {
    const desk = await openDesk({ agent: { tool_names: ['send_note'] } });
    const sent = addMessenger(desk, () => gate().opened);
    desk.model.say([call('send_note', { text: 'one' }), call('send_note', { text: 'two' })]);
    const { id } = (await desk.api.post(RUNS)).body;
    await eventually(() => sent.length > 0);
    await desk.api.post(`/v1/runs/${id}/cancel`);
    await desk.idle();

    expect(sent).toEqual(['one']);
    expect((await desk.api.get(`/v1/runs/${id}/tool-calls`)).body.items.map(({ status }) => status)).toEqual([
      'error',
      'error',
    ]);
  });
});

describe('a run that is interrupted', () => {
  it('goes on after a restart without repeating what was done', async () => {
    const before = await openDesk();
    before.model.say([PRICE], hang, 'It is 2000.');
    const { id } = (await before.api.post(RUNS)).body;
    await eventually(() => before.model.requests.length === 2);

    const desk = await before.restart();
    expect(await desk.run(id)).toMatchObject({
      output: { __adhoc__: 'It is 2000.' },
      usage: { tool_calls: 1 },
    });
    expect(desk.model.requests[2]).toEqual(desk.model.requests[1]);
  });

  it('writes nothing once another worker has taken its lease', async () => {
    const desk = await openDesk();
    desk.model.say(async () => (await desk.sql('UPDATE runs SET lease_epoch = lease_epoch + 1'), [BUY]));
    const { id } = (await desk.api.post(RUNS)).body;
    expect(await desk.run(id)).toMatchObject({
      status: 'running',
      fund_moves: [],
      usage: { model_calls: 0 },
    });
  });

  it('gives up its worker after a time slice, and is taken up again', async () => {
    const desk = await openDesk();
    desk.model.say(() => (desk.clock.advance(MINUTE_MS), [PRICE]), 'Done.');
    expect((await desk.start()).status).toBe('completed');
    expect(await desk.sql('SELECT lease_epoch FROM runs')).toEqual([{ lease_epoch: 2 }]);
  });
});
