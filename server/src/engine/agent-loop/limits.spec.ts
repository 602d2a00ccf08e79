import { z } from 'zod';
import { openDesk } from '../../../test/desk.js';
import { call, hang } from '../../../test/scripted-model.js';
import { defineTool, ToolRegistry } from '../../catalog/tools/index.js';
import { MINUTE_MS } from '../../platform/clock/index.js';

const PRICE = call('get_price', { symbol: 'ETH' });
const reached = (name: string) => ({ code: 'limit_reached', message: expect.stringContaining(name) });

describe('the limits', () => {
  it.each([
    ['max_tool_calls (60)', {}, 30, { model_calls: 3, tool_calls: 60 }],
    ['max_turns (20)', {}, 1, { model_calls: 20, tool_calls: 20 }],
    ['max_tokens (300)', { max_tokens: 300 }, 1, { model_calls: 3, total_tokens: 330 }],
  ])('stop a model that calls for ever at %s', async (name, limits, callsPerTurn, usage) => {
    const desk = await openDesk({ agent: { limits } });
    desk.model.say(...Array(50).fill(Array(callsPerTurn).fill(PRICE)));
    expect(await desk.start()).toMatchObject({ status: 'failed', error: reached(name), usage });
  });

  it('count a refused call too', async () => {
    const desk = await openDesk({ agent: { limits: { max_tool_calls: 2 } } });
    desk.model.say(Array(3).fill(call('nothing')));
    const run = await desk.start();
    expect(run.error).toEqual(reached('max_tool_calls'));
    expect((await desk.audit(run.id)).slice(2, 5).map(({ action }) => action)).toEqual([
      'tool.denied',
      'tool.denied',
      'tool.abandoned',
    ]);
  });

  it('abort a model call that outlasts the timeout', async () => {
    const desk = await openDesk({ agent: { limits: { timeout_seconds: 1 } } });
    desk.model.say(hang);
    expect((await desk.start()).error).toEqual(reached('timeout_seconds (1)'));
  });

  it('abort a tool that outlasts the timeout', async () => {
    const desk = await openDesk({ agent: { tool_names: ['crawl'], limits: { timeout_seconds: 2 } } });
    const signals: AbortSignal[] = [];
    const crawl = defineTool({
      name: 'crawl',
      tier: 1,
      description: 'Never ends.',
      parameters: z.strictObject({}),
      run: (_args, signal) => new Promise(() => signals.push(signal)),
    });
    desk.app.get(ToolRegistry).register('slow', [crawl]);
    desk.model.say([call('crawl')]);

    expect((await desk.start()).error).toEqual(reached('timeout_seconds (2)'));
    expect(signals.map(({ aborted }) => aborted)).toEqual([true]);
  });

  it('add up the time of all calls', async () => {
    const desk = await openDesk();
    desk.model.say(...Array(5).fill(() => (desk.clock.advance(4 * MINUTE_MS), [PRICE])));
    expect(await desk.start()).toMatchObject({
      error: reached('timeout_seconds (600)'),
      usage: { model_calls: 3 },
    });
  });

  it('leave out the time spent waiting for a person', async () => {
    const desk = await openDesk();
    const move = await desk.propose();
    await desk.pass(50 * MINUTE_MS);
    await desk.decide(move.id, 'confirm');
    expect((await desk.run(move.run_id)).status).toBe('completed');
  });
});
