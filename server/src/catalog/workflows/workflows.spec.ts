import {
  BUY_STEP,
  firstTrigger,
  HOURLY,
  note,
  OPTED_IN,
  publishFlow,
  QUOTE,
  saveFlow,
  tool,
} from '../../../test/automation.js';
import { openDesk } from '../../../test/desk.js';

const FLOW = '/v1/workflows/flow';

describe('a workflow', () => {
  it('starts as a draft at version 1, and keeps each version', async () => {
    const desk = await openDesk();
    const steps = [{ ...QUOTE, next: null }];
    expect(await saveFlow(desk, steps)).toMatchObject({
      version: 1,
      status: 'draft',
      steps,
      triggers: [{ kind: 'manual' }],
    });

    await desk.api.patch(FLOW, { name: 'Renamed' }, { 'If-Match': '"1"' });
    expect((await desk.api.patch(FLOW, { name: 'Late' }, { 'If-Match': '"1"' })).status).toBe(412);
    expect((await desk.api.get(`${FLOW}/versions`)).body.items).toMatchObject([
      { version: 2, definition: { name: 'Renamed', steps }, saved_by: { name: 'admin' } },
      { version: 1, definition: { name: 'Flow' } },
    ]);
  });

  it('is exported without its confirm flag, which whoever posts it must give again', async () => {
    const desk = await openDesk();
    await saveFlow(desk, [BUY_STEP], { triggers: [HOURLY], ...OPTED_IN });
    const exported = (await desk.api.get(`${FLOW}/export`)).body;

    expect((await desk.api.post('/v1/workflows', { ...exported, id: 'copy' })).body.errors).toMatchObject([
      { code: 'opt_in_not_confirmed' },
    ]);
    expect((await desk.api.post('/v1/workflows', { ...exported, ...OPTED_IN })).body.code).toBe(
      'workflow_exists',
    );
    expect(
      (await desk.api.post('/v1/workflows', { ...(await desk.api.get(FLOW)).body, ...OPTED_IN, id: 'copy' }))
        .status,
    ).toBe(201);
  });

  it('is armed by publishing, disarmed by unpublishing or archiving, and restored as a draft, all on the record', async () => {
    const desk = await openDesk();
    await saveFlow(desk, [QUOTE], { triggers: [HOURLY] });
    const states = [(await firstTrigger(desk)).state];
    for (const verb of ['publish', 'unpublish', 'publish', 'archive', 'restore']) {
      await (verb === 'archive' ? desk.api.delete(FLOW) : desk.api.post(`${FLOW}/${verb}`));
      states.push((await firstTrigger(desk)).state);
    }

    expect(states).toEqual(['inactive', 'active', 'inactive', 'active', 'inactive', 'inactive']);
    const actions = (await desk.api.get('/v1/audit')).body.items.map(({ action }) => action).slice(-6);
    expect(actions).toEqual(
      ['created', 'published', 'unpublished', 'published', 'archived', 'restored'].map(
        (what) => `workflow.${what}`,
      ),
    );
  });

  it('is never pointed to a read-only field in place of an unknown one', async () => {
    const desk = await openDesk();
    const { body } = await desk.api.post('/v1/workflows', {
      name: 'Flow',
      steps: [QUOTE],
      stats: 'published',
    });
    expect(body.errors).toMatchObject([{ message: 'Unknown field. The nearest valid name is "steps".' }]);
  });

  it('cannot be run, changed or published while it is archived', async () => {
    const desk = await openDesk();
    await saveFlow(desk, [QUOTE]);
    await desk.api.delete(FLOW);
    const replies = [
      await desk.api.post(`${FLOW}/runs`),
      await desk.api.patch(FLOW, {}),
      await desk.api.post(`${FLOW}/publish`),
    ];

    expect(replies.map(({ body }) => body.code)).toEqual(Array(3).fill('workflow_archived'));
    expect((await desk.api.get('/v1/workflows?archived=true')).body.items).toHaveLength(1);
  });

  it('cannot be published while its channel is not configured', async () => {
    const desk = await openDesk();
    await saveFlow(desk, [note('tell', 'Hello', { channel: 'telegram' })]);
    expect((await desk.api.post(`${FLOW}/publish`)).body).toMatchObject({
      status: 409,
      detail: expect.stringContaining('TELEGRAM_BOT_TOKEN'),
    });
  });
});

describe('a change to a published workflow', () => {
  const size = (b: number) => tool('size', 'calculate', { op: 'multiply', a: 10, b });
  const guard = (limit: number, more = {}) => ({
    id: 'low',
    kind: 'condition',
    if: `steps.quote.output.price < ${limit}`,
    else: null,
    ...more,
  });
  const buy = tool('buy', 'buy_token', { symbol: 'ETH', usd: '{{ steps.size.output.result }}' });
  const tell = note('tell', 'Bought.');

  it.each([
    ['a new message', [QUOTE, size(10), guard(3000), buy, note('tell', 'Done.')], 'published'],
    [
      'the same arguments in another order',
      [QUOTE, size(10), guard(3000), { ...buy, input: { usd: buy.input.usd, symbol: 'ETH' } }, tell],
      'published',
    ],
    ['no fund move any more', [QUOTE, tell], 'published'],
    [
      'another coin',
      [QUOTE, size(10), guard(3000), { ...buy, input: { ...buy.input, symbol: 'BTC' } }, tell],
      'draft',
    ],
    ['another amount, from the step that it reads', [QUOTE, size(99), guard(3000), buy, tell], 'draft'],
    ['a looser condition', [QUOTE, size(10), guard(9000), buy, tell], 'draft'],
    ['the branches swapped', [QUOTE, size(10), guard(3000, { then: null, else: 'buy' }), buy, tell], 'draft'],
    ['a second fund move', [QUOTE, size(10), guard(3000), buy, { ...BUY_STEP, id: 'more' }], 'draft'],
    [
      'an agent that can trade',
      [QUOTE, size(10), guard(3000), buy, { id: 'ask', kind: 'agent_turn', agent_id: 'trader' }],
      'draft',
    ],
  ])('with %s is a draft again only if a fund move changed', async (_change, steps, status) => {
    const desk = await openDesk();
    await publishFlow(desk, [QUOTE, size(10), guard(3000), buy, tell], [HOURLY], OPTED_IN);

    expect((await desk.api.patch(FLOW, { steps })).body).toMatchObject({ version: 2, status });
    expect((await firstTrigger(desk)).state).toBe(status === 'draft' ? 'inactive' : 'active');
  });

  it('that lets its agent trade unattended is a draft again', async () => {
    const desk = await openDesk({ agent: OPTED_IN });
    await publishFlow(desk, [{ id: 'ask', kind: 'agent_turn', agent_id: 'trader' }], [HOURLY]);
    expect((await desk.api.patch(FLOW, OPTED_IN)).body).toMatchObject({
      status: 'draft',
      warnings: [{ code: 'back_to_draft' }, { code: 'tier_lowered' }],
    });

    await desk.api.post(`${FLOW}/publish`);
    expect((await desk.api.patch(FLOW, { ...OPTED_IN, name: 'Renamed' })).body.status).toBe('published');
  });
});
