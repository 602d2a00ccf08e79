import {
  BUY_STEP,
  HOURLY,
  inbox,
  note,
  OPTED_IN,
  publishFlow,
  QUOTE,
  runFlow,
  saveFlow,
  tool,
} from '../../../test/automation.js';
import { type Desk, openDesk } from '../../../test/desk.js';
import { crashAtPause } from '../../../test/messaging/crash-at-pause.js';
import { fakeTelegram, telegramRefusal } from '../../../test/messaging/fake-telegram.js';
import { FakeTimers } from '../../../test/messaging/fake-timers.js';
import { FakeClock } from '../../../test/fake-clock.js';
import type { Line } from '../../../test/scripted-model.js';
import { UnreliableVenue } from '../../../test/unreliable-venue.js';
import { Timers } from '../../connectors/messaging/index.js';
import { HOUR_MS, MINUTE_MS } from '../../platform/clock/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { MAX_NOTIFICATIONS } from './inbox.js';
import { Inbox } from './index.js';

const refuse: Line = () => Promise.reject(new PurserError('upstream', 'model_error', 'Out of credit.'));
const ask = (id: string) => ({ id, kind: 'agent_turn', agent_id: 'trader' });
const kinds = async (desk: Desk) => (await inbox(desk)).map(({ kind }) => kind);

describe('a run', () => {
  it.each([
    ['all', ['run_completed', 'run_failed']],
    ['failures', ['run_failed']],
    ['off', []],
  ])('that an agent makes on its own notifies as the agent chooses: %s', async (notifications, expected) => {
    const desk = await openDesk({ agent: { risk_tier_max: 1, triggers: [HOURLY], notifications } });
    desk.model.say('Fine.', refuse);
    await desk.pass(HOUR_MS);
    await desk.pass(HOUR_MS);
    expect(await kinds(desk)).toEqual(expected);
  });

  it('that a person started does not notify, nor does a test run', async () => {
    const desk = await openDesk();
    desk.model.say('Fine.', refuse, 'Fine.');
    await desk.start();
    await desk.start();
    await saveFlow(desk, [ask('ask')]);
    await runFlow(desk, undefined, '?test=1');
    await desk.propose();
    expect(await kinds(desk)).toEqual([]);
  });

  it('of a workflow with agent steps notifies once, even by hand, and links to the run', async () => {
    const desk = await openDesk();
    desk.model.say('First.', 'Second.');
    await saveFlow(desk, [ask('a'), ask('b')]);
    const { id } = await runFlow(desk);
    expect(await inbox(desk)).toMatchObject([
      { title: 'Flow', body: 'Second.', run_id: id, workflow_id: 'flow', read: false },
    ]);
  });

  it.each([
    ['with no agent', [QUOTE], {}, ['run_completed']],
    ['that is set to failures', [QUOTE], { notifications: 'failures' }, []],
    ['that left a message of its own', [note('tell', 'Hello')], {}, ['message']],
    ['whose agent is silent', [ask('ask')], {}, []],
    [
      'that breaks after its silent agent',
      [ask('ask'), tool('bad', 'get_price', { symbol: 'NOSUCH' })],
      {},
      ['run_failed'],
    ],
  ])('of an unattended workflow %s', async (_name, steps, more, expected) => {
    const desk = await openDesk({ agent: { notifications: 'off' } });
    desk.model.say('Fine.');
    await publishFlow(desk, steps, [HOURLY], more);
    await desk.pass(HOUR_MS);
    expect(await kinds(desk)).toEqual(expected);
  });

  it.each([
    ['failures', ['run_completed']],
    ['off', []],
  ])(
    'whose message may not have arrived says so, unless it is set to off: %s',
    async (notifications, expected) => {
      const telegram = await fakeTelegram();
      const desk = await openDesk({ variables: telegram.variables });
      telegram.script('cut');
      const steps = [note('send', 'Hello', { channel: 'telegram' }), note('tell', 'Sent.')];
      await publishFlow(desk, steps, [HOURLY], { notifications });
      await desk.pass(HOUR_MS);

      const body = expect.stringContaining('The telegram message of the step "send" may not have arrived.');
      expect((await inbox(desk)).slice(1)).toMatchObject(expected.map((kind) => ({ kind, body })));
    },
  );
});

describe('an unattended move', () => {
  async function weeklyBuy(variables = {}) {
    const [telegram, venue, clock] = [await fakeTelegram(), new UnreliableVenue(), new FakeClock()];
    const customize = (builder) =>
      venue.customize(builder).overrideProvider(Timers).useValue(new FakeTimers(clock));
    const desk = await openDesk({ clock, customize, variables: { ...telegram.variables, ...variables } });
    await publishFlow(desk, [BUY_STEP], [HOURLY], { ...OPTED_IN, notifications: 'off' });
    return { desk, telegram, venue };
  }

  it('always notifies, also on a channel: when it waits, and when its outcome is unknown', async () => {
    const { desk, telegram, venue } = await weeklyBuy();
    await desk.pass(HOUR_MS);
    const [{ fund_move_id }] = await inbox(desk);
    venue.faults.submit = () => Promise.reject(new Error('The connection dropped.'));
    await desk.decide(fund_move_id!, 'confirm');

    expect(await kinds(desk)).toEqual(['fund_move_pending', 'fund_move_unknown']);
    expect(telegram.texts).toEqual([
      expect.stringMatching(/^Flow asks you to confirm a fund move\s+Buy about 0\.04992502 ETH/),
      expect.stringContaining('will not be sent again'),
    ]);
  });

  it('has its notice sent again after a refusal, and never after silence', async () => {
    const { desk, telegram } = await weeklyBuy();
    telegram.script(telegramRefusal(400, 'Bad Request: chat not found'), 'cut');
    await desk.pass(HOUR_MS);
    for (let minute = 0; minute < 5; minute++) await desk.pass(MINUTE_MS);
    expect([telegram.posts.length, telegram.texts.length]).toEqual([2, 1]);
  });

  it('has its notice sent after a crash that came while it still waited for its channel', async () => {
    const [telegram, crash] = [await fakeTelegram(), crashAtPause()];
    const before = await openDesk({ ...crash.options, variables: telegram.variables });
    crash.watch(before);
    await publishFlow(
      before,
      [note('tell', 'Buying.', { channel: 'telegram' }), BUY_STEP],
      [HOURLY],
      OPTED_IN,
    );
    await before.pass(HOUR_MS);
    expect(telegram.texts).toEqual(['Buying.']);

    await (await before.restart({ variables: { PURSER_DATA_DIR: crash.remains } })).idle();
    expect(telegram.texts).toEqual(['Buying.', expect.stringContaining('asks you to confirm')]);
  });

  it('that the bypass confirms asks nobody', async () => {
    const { desk, telegram } = await weeklyBuy({ PURSER_SKIP_FUND_CONFIRM: '1' });
    await desk.pass(HOUR_MS);
    expect([await kinds(desk), telegram.texts]).toEqual([[], []]);
  });
});

describe('the notification centre', () => {
  const post = ({ app, db }: Desk, body: string) =>
    db.write((tx) => app.get(Inbox).post(tx, { kind: 'message', title: 'Note', body }));

  it('counts what is unread, marks some or all as read, and clears, live', async () => {
    const desk = await openDesk();
    const stream = desk.api.stream('/v1/notifications/stream');
    const [first] = [await post(desk, 'one'), await post(desk, 'two'), await post(desk, 'three')];

    expect((await desk.api.post('/v1/notifications/read', { ids: [first.id] })).body).toEqual({
      unread: 2,
      unknown_ids: [],
    });
    expect((await desk.api.get('/v1/notifications?unread=true&limit=1')).body).toMatchObject({
      items: [{ body: 'three' }],
      unread: 2,
    });
    await desk.api.post('/v1/notifications/read');
    const seen = [];
    for await (const { type, data } of stream) {
      if (seen.push(`${type} ${data.unread}`) === 5) await desk.api.delete('/v1/notifications');
      if (type === 'notification:cleared') break;
    }
    expect(seen).toEqual(
      ['new 1', 'new 2', 'new 3', 'read 2', 'read 0', 'cleared 0'].map((each) => `notification:${each}`),
    );
    expect((await desk.api.get('/v1/notifications')).body).toEqual({
      items: [],
      next_cursor: null,
      unread: 0,
    });
  });

  it('marks the ids that it has as read, and names those that it does not have', async () => {
    const desk = await openDesk();
    const [read, fresh] = [await post(desk, 'one'), await post(desk, 'two'), await post(desk, 'three')];
    await desk.api.post('/v1/notifications/read', { ids: [read.id] });

    const reply = await desk.api.post('/v1/notifications/read', { ids: [read.id, 'note_gone', fresh.id] });
    expect([reply.status, reply.body]).toEqual([200, { unread: 1, unknown_ids: ['note_gone'] }]);
  });

  it('keeps only the newest, and only so much of each', async () => {
    const desk = await openDesk();
    await Promise.all(Array.from({ length: MAX_NOTIFICATIONS + 5 }, (_, index) => post(desk, String(index))));
    expect((await post(desk, '😀'.repeat(5000))).body).toBe(`${'😀'.repeat(1999)}…`);

    expect((await inbox(desk))[0].body).toBe('6');
    expect(await desk.sql(`SELECT count(*) AS kept FROM stream_events WHERE stream = 'inbox'`)).toEqual([
      { kept: MAX_NOTIFICATIONS },
    ]);
  });
});
