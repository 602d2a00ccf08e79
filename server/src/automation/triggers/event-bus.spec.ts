import {
  allRuns,
  BUY_STEP,
  firstTrigger,
  inbox,
  messages,
  note,
  OPTED_IN,
  outcomes,
  publishFlow,
  QUOTE,
  runFlow,
  saveFlow,
  tool,
} from '../../../test/automation.js';
import { type Desk, openDesk } from '../../../test/desk.js';
import { call } from '../../../test/scripted-model.js';
import { MINUTE_MS } from '../../platform/clock/index.js';
import { MAX_QUEUED } from './trigger-queue.js';

const on = (event_name: string) => [{ kind: 'event', event_name }];
const PAUSE = { id: 'pause', kind: 'wait', seconds: 60 };
const publish = ({ api }: Desk, event_name: string, payload?: object) =>
  api.post('/v1/events', { event_name, payload });

describe('an event', () => {
  it('starts each listener with its payload, and nothing else', async () => {
    const desk = await openDesk({ agent: { risk_tier_max: 1, triggers: on('invoice.paid') } });
    desk.model.say('Noted.');
    await publishFlow(desk, [note('tell', 'Paid: {{ trigger.amount }}')], on('invoice.paid'));
    expect((await publish(desk, 'invoice.sent')).body.deliveries).toEqual([]);

    expect(await publish(desk, 'invoice.paid', { amount: '12.50' })).toMatchObject({
      status: 202,
      body: { deliveries: [{ outcome: 'queued' }, { outcome: 'queued' }] },
    });
    expect(await messages(desk)).toEqual(['Paid: 12.50']);
    expect(desk.model.requests[0].messages[0].text).toMatch(/event invoice\.paid[^]*\{"amount":"12\.50"\}/);
    expect(await allRuns(desk)).toMatchObject(
      Array(2).fill({ trigger_source: 'event', trigger: { amount: '12.50' } }),
    );
  });

  it('does not start a draft, which says why', async () => {
    const desk = await openDesk();
    await saveFlow(desk, [QUOTE], { triggers: on('go') });
    expect((await publish(desk, 'go')).body.deliveries).toMatchObject([
      { outcome: 'skipped', reason: expect.stringContaining('draft') },
    ]);
    expect(await allRuns(desk)).toEqual([]);
  });

  it('waits its turn behind a run that has not ended, in order, across a restart', async () => {
    const before = await openDesk();
    await publishFlow(before, [PAUSE, note('tell', '{{ trigger.n }}')], on('go'));
    for (const n of [1, 2, 3]) await publish(before, 'go', { n });
    expect([(await allRuns(before)).length, (await firstTrigger(before)).queued]).toEqual([1, 2]);

    const desk = await before.restart();
    for (let minute = 0; minute < 3; minute++) await desk.pass(MINUTE_MS);
    expect(await messages(desk)).toEqual(['1', '2', '3']);
  });

  it('past the bound is dropped, which the publisher, the history and one notice all say', async () => {
    const desk = await openDesk();
    await publishFlow(desk, [PAUSE], on('go'));
    await publish(desk, 'go');
    await desk.idle();
    const replies = await Promise.all(Array.from({ length: MAX_QUEUED + 3 }, () => publish(desk, 'go')));

    expect(replies.filter(({ body }) => body.deliveries[0].outcome === 'dropped')).toHaveLength(3);
    expect(await inbox(desk)).toMatchObject([{ kind: 'events_dropped' }]);
    await desk.api.post('/v1/workflows/flow/unpublish');
    expect(await outcomes(desk)).toEqual(['fired', 'dropped x3', `dropped x${MAX_QUEUED}`]);
  });

  it('that is queued when its trigger is edited away is dropped with a notice', async () => {
    const desk = await openDesk();
    await publishFlow(desk, [PAUSE], on('go'));
    for (const n of [1, 2, 3]) await publish(desk, 'go', { n });
    await desk.idle();
    await desk.api.patch('/v1/workflows/flow', { triggers: on('start') });
    await desk.api.patch('/v1/workflows/flow', { triggers: on('begin') });

    expect(await inbox(desk)).toMatchObject([
      {
        kind: 'events_dropped',
        workflow_id: 'flow',
        body: expect.stringMatching(/dropped: 2\.[^]*event go/),
      },
    ]);
  });

  it('that is queued when its trigger pauses is counted in the notice', async () => {
    const desk = await openDesk();
    const steps = [PAUSE, tool('bad', 'get_price', { symbol: 'NOSUCH' })];
    await publishFlow(desk, steps, on('go'), { notifications: 'off' });
    for (let n = 0; n < 8; n++) await publish(desk, 'go');
    for (let minute = 0; minute < 5; minute++) await desk.pass(MINUTE_MS);

    expect(await inbox(desk)).toMatchObject([
      { kind: 'trigger_paused', body: expect.stringContaining('dropped: 3.') },
    ]);
  });

  it('that an agent publishes to itself stops at the depth limit', async () => {
    const desk = await openDesk({
      agent: { risk_tier_max: 2, tool_sets: ['events'], triggers: on('again') },
    });
    desk.model.say(
      ...Array(9)
        .fill([[call('publish_event', { event_name: 'again' })], 'Done.'])
        .flat(),
    );
    await publish(desk, 'again');

    expect(await allRuns(desk)).toHaveLength(5);
    expect((await firstTrigger(desk)).history[0]).toMatchObject({
      outcome: 'skipped',
      reason: expect.stringContaining('depth limit'),
    });
  });

  it('from a tool starts no run above the ceiling of its own', async () => {
    const desk = await openDesk({ agent: { risk_tier_max: 2, tool_sets: ['events'] } });
    await publishFlow(desk, [BUY_STEP], on('buy'), OPTED_IN);
    await desk.resultOf(call('publish_event', { event_name: 'buy' }));
    expect((await allRuns(desk))[1]).toMatchObject({
      effective_risk_tier: 2,
      error: { code: 'tier_exceeded' },
    });

    await publish(desk, 'buy');
    expect((await allRuns(desk))[2]).toMatchObject({ effective_risk_tier: 3, status: 'waiting' });
  });
});

describe("Purser's own events", () => {
  it('tell of a failed run, but not of a test run, and not the definition that failed', async () => {
    const desk = await openDesk();
    const broken = tool('bad', 'get_price', { symbol: 'NOSUCH' });
    await saveFlow(desk, [broken]);
    await publishFlow(
      desk,
      [note('tell', '{{ trigger.workflow_id }}: {{ trigger.error.code }}'), broken],
      on('run.failed'),
      { id: 'watchdog' },
    );
    await runFlow(desk, undefined, '?test=1');
    await runFlow(desk);
    expect(await messages(desk)).toEqual(['flow: unknown_symbol']);
  });

  it.each(['fund_move.settled', 'run.completed', 'wallet.activity'])(
    'cannot be made up by a tool: %s',
    async (event_name) => {
      const desk = await openDesk({ agent: { risk_tier_max: 2, tool_sets: ['events'] } });
      await publishFlow(desk, [note('tell', '{{ trigger.run_id }}')], on(event_name));
      const payload = { run_id: 'made up' };

      expect(await desk.resultOf(call('publish_event', { event_name, payload }))).toMatchObject({
        error: { code: 'invalid_arguments' },
      });
      expect(await messages(desk)).not.toContain('made up');
    },
  );

  it('tell of a settled move, with its receipt', async () => {
    const desk = await openDesk();
    await publishFlow(
      desk,
      [note('tell', 'Paid {{ trigger.receipt.paid.quantity }}')],
      on('fund_move.settled'),
    );
    await desk.decide((await desk.propose()).id, 'confirm');
    expect(await messages(desk)).toEqual(['Paid 100']);
  });
});
