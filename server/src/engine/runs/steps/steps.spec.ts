import { BUY_STEP, messages, note, QUOTE, runFlow, saveFlow, tool } from '../../../../test/automation.js';
import { BOUGHT, openDesk, UNTOUCHED } from '../../../../test/desk.js';
import { call } from '../../../../test/scripted-model.js';
import { HOUR_MS, SECOND_MS } from '../../../platform/clock/index.js';

const ask = (id: string, more: object = {}) => ({ id, kind: 'agent_turn', agent_id: 'trader', ...more });
const PAUSE = { id: 'pause', kind: 'wait', seconds: 60 };

describe('a workflow run', () => {
  it('goes through all five kinds in sequence, across a restart, showing the input, output and timing of each', async () => {
    const before = await openDesk();
    await saveFlow(before, [
      tool('get-price', 'get_price', { symbol: '{{ input.coin }}' }),
      { id: 'low', kind: 'condition', if: 'steps.get-price.output.price < 10000', then: 'pause', else: null },
      PAUSE,
      ask('ask', { input: { price: '{{ steps.get-price.output.price }}' } }),
      note('tell', 'The agent says: {{ steps.ask.output }}'),
    ]);
    const { id, status } = await runFlow(before, { input: { coin: 'ETH' } });
    expect(status).toBe('waiting');

    const desk = await before.restart();
    desk.model.say('Cheap.');
    await desk.pass(59 * SECOND_MS);
    expect(desk.model.requests).toEqual([]);
    await desk.pass(SECOND_MS);

    const run = await desk.run(id);
    expect(run).toMatchObject({
      status: 'completed',
      agent_id: null,
      workflow_id: 'flow',
      workflow_version: 1,
      requested_risk_tier: 4,
    });
    expect(run.steps).toMatchObject([
      { id: 'get-price', input: { symbol: 'ETH' }, output: { price: '2000' } },
      { id: 'low', output: true },
      { id: 'pause', started_at: '2026-06-01T12:00:00.000Z', finished_at: '2026-06-01T12:01:00.000Z' },
      { id: 'ask', input: { price: '2000' }, output: 'Cheap.', effective_risk_tier: 4 },
      {
        id: 'tell',
        input: { text: 'The agent says: Cheap.' },
        output: { channel: 'in_app', status: 'delivered' },
      },
    ]);
    expect(run.usage).toMatchObject({ model_calls: 1, tool_calls: 2 });
    expect(Object.keys(run.output)).toEqual(['get-price', 'low', 'pause', 'ask', 'tell']);
    expect((await desk.api.get('/v1/runs?agent_id=trader')).body.items).toMatchObject([{ id }]);
  });

  it.each([
    ['1000', ['low', 'after']],
    ['3000', ['high']],
  ])('at a price of %s takes one branch', async (price, sent) => {
    const desk = await openDesk();
    await desk.pin('ETH', price);
    await saveFlow(desk, [
      QUOTE,
      { id: 'check', kind: 'condition', if: '{{ steps.quote.output.price < 3000 }}', else: 'b' },
      note('a', 'low', { next: 'c' }),
      note('b', 'high', { next: null }),
      note('c', 'after'),
    ]);
    await runFlow(desk);
    expect(await messages(desk)).toEqual(sent);
  });

  it.each([
    [tool('bad', 'buy_token', { symbol: 'ETH', usd: '{{ steps.quote.output.size }}' }), 'missing_value'],
    [{ id: 'bad', kind: 'condition', if: 'steps.quote.output.price' }, 'expression_failed'],
    [tool('bad', 'get_price', { symbol: 'NOSUCH' }), 'unknown_symbol'],
    [note('bad', 'Hello', { channel: 'slack' }), 'tool_unavailable'],
  ])('fails at %j, keeps what came before, and runs nothing after', async (step, code) => {
    const desk = await openDesk();
    await saveFlow(desk, [QUOTE, step, note('after', 'Too far.')]);
    expect(await runFlow(desk)).toMatchObject({
      status: 'failed',
      error: { code },
      output: { quote: { price: '2000' } },
      steps: [{ status: 'completed' }, { status: 'failed', error: { code } }],
      fund_moves: [],
    });
  });

  it('does not expand templates in its input, or in what a step gave', async () => {
    const desk = await openDesk();
    desk.model.say('{{ input }}');
    await saveFlow(desk, [ask('ask'), note('tell', '{{ steps.ask.output }}')]);
    await runFlow(desk, { input: '{{ steps.nothing }}' });
    expect(desk.model.requests[0].messages).toMatchObject([{ text: '{{ steps.nothing }}' }]);
    expect(await messages(desk)).toEqual(['{{ input }}']);
  });

  it('can be cancelled while it waits', async () => {
    const desk = await openDesk();
    await saveFlow(desk, [PAUSE, note('tell', 'Too far.')]);
    await desk.api.post(`/v1/runs/${(await runFlow(desk)).id}/cancel`);
    await desk.pass(HOUR_MS);
    expect(await messages(desk)).toEqual([]);
  });

  it('as a test records messages and events, even on a channel that is not configured', async () => {
    const desk = await openDesk();
    await saveFlow(desk, [
      note('a', '{{ trigger.x }}'),
      note('b', 'B', { channel: 'telegram' }),
      tool('c', 'publish_event', { event_name: 'x' }),
    ]);
    const run = await runFlow(desk, { trigger: { x: 'sample' } }, '?test=1');

    expect(run.output).toMatchObject({
      a: { status: 'recorded' },
      b: { status: 'recorded' },
      c: { performed: false },
    });
    expect(run.steps[0].input).toMatchObject({ text: 'sample' });
    expect((await desk.api.get('/v1/notifications')).body.items).toEqual([]);
  });
});

describe('an agent step', () => {
  it('keeps the agent as it was at its first step, while a new run that needs it archived fails', async () => {
    const desk = await openDesk();
    desk.model.say('One.', 'Two.');
    await saveFlow(desk, [ask('first'), PAUSE, ask('second')]);
    const { id } = await runFlow(desk);
    await desk.api.patch('/v1/agents/trader', { system_prompt: 'Changed.' });
    await desk.api.delete('/v1/agents/trader');
    await desk.pass(HOUR_MS);

    expect((await desk.run(id)).output.second).toBe('Two.');
    expect(desk.model.requests[1].system).toContain('Trade when asked.');
    expect(await runFlow(desk)).toMatchObject({ status: 'failed', error: { code: 'agent_archived' } });
  });

  it('with a goal has every tool up to tier 2, and none above', async () => {
    const desk = await openDesk();
    desk.model.say([call('buy_token', { symbol: 'ETH', usd: '1' })], 'Summary.');
    await saveFlow(desk, [
      QUOTE,
      { id: 'think', kind: 'agent_turn', goal: 'Explain {{ steps.quote.output.price }}.' },
      BUY_STEP,
    ]);
    const run = await runFlow(desk);

    const tools = (await desk.api.get('/v1/tools')).body.items;
    expect(desk.model.offered()).toEqual(
      tools.filter(({ tier, set }) => tier <= 2 && set !== 'chat').map(({ name }) => name),
    );
    expect(desk.model.requests[0].messages).toMatchObject([{ text: 'Explain 2000.' }]);
    expect(run).toMatchObject({
      effective_risk_tier: 3,
      output: { think: 'Summary.' },
      steps: [{}, { effective_risk_tier: 2 }, {}],
    });
    expect(run.fund_moves).toMatchObject([{ preview: { pay: { quantity: '100' } } }]);
  });
});

describe('a fund step', () => {
  it('waits for a person, and executes as it was previewed though the workflow is edited meanwhile', async () => {
    const desk = await openDesk();
    await saveFlow(desk, [BUY_STEP, note('tell', 'Got {{ steps.buy.output.receipt.received.quantity }}')]);
    const run = await runFlow(desk);
    await desk.api.patch('/v1/workflows/flow', {
      steps: [tool('buy', 'buy_token', { symbol: 'ETH', usd: '9000' })],
    });
    expect(await desk.holdings()).toEqual(UNTOUCHED);

    await desk.decide(run.fund_moves[0].id, 'confirm');
    expect(await desk.holdings()).toEqual(BOUGHT);
    expect(await messages(desk)).toEqual([`Got ${BOUGHT.ETH}`]);
  });

  it('fails when its move is rejected', async () => {
    const desk = await openDesk();
    await saveFlow(desk, [BUY_STEP, note('tell', 'Bought.')]);
    const { id, fund_moves } = await runFlow(desk);
    await desk.decide(fund_moves[0].id, 'reject', { reason: 'Not today.' });
    expect((await desk.run(id)).error).toEqual({
      code: 'fund_move_rejected',
      message: 'The fund move was rejected. Not today.',
    });
  });

  it('is skipped by its position check, both before the preview and just before sending', async () => {
    const desk = await openDesk();
    await saveFlow(desk, [
      { ...BUY_STEP, position_check: { symbol: 'ETH', below: '0.01' } },
      note('tell', 'On we go.'),
    ]);
    const [first, second] = [await runFlow(desk), await runFlow(desk)];
    for (const { fund_moves } of [first, second]) await desk.decide(fund_moves[0].id, 'confirm');

    const skipped = {
      skipped: true,
      reason: `The position check found ${BOUGHT.ETH} ETH, which is not below 0.01.`,
    };
    expect(await desk.run(second.id)).toMatchObject({
      status: 'completed',
      output: { buy: skipped },
      fund_moves: [{ status: 'cancelled' }],
    });
    expect(await runFlow(desk)).toMatchObject({
      status: 'completed',
      output: { buy: skipped },
      fund_moves: [],
    });
    expect(await desk.holdings()).toEqual(BOUGHT);
  });

  it.each([
    ['ETH', { status: 'completed', output: { sell: { skipped: true } } }],
    ['ETHH', { status: 'failed', error: { code: 'unknown_symbol' } }],
  ])('with none held and a check on %s', async (symbol, expected) => {
    const desk = await openDesk();
    await saveFlow(desk, [
      tool(
        'sell',
        'sell_token',
        { symbol: 'ETH', quantity: 'all' },
        { position_check: { symbol, at_least: 1 } },
      ),
    ]);
    expect(await runFlow(desk)).toMatchObject(expected);
  });
});
