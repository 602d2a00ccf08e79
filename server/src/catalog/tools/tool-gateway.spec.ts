import { z } from 'zod';
import { BUY, openDesk } from '../../../test/desk.js';
import { addMessenger } from '../../../test/messenger.js';
import { call } from '../../../test/scripted-model.js';
import { RunContext } from '../../platform/run-context/index.js';
import { TOOL_GUARDS } from '../../safety/policy/index.js';
import { defineTool, MAX_RESULT_BYTES, ToolGateway, ToolRegistry } from './index.js';

const NOTE = call('send_note', { text: 'Hello' });

async function deskWithTool(run: () => Promise<unknown>) {
  const desk = await openDesk({ agent: { tool_names: ['probe'] } });
  const probe = defineTool({
    name: 'probe',
    tier: 1,
    description: 'Probes.',
    parameters: z.strictObject({}),
    run,
  });
  desk.app.get(ToolRegistry).register('probes', [probe]);
  return desk;
}

function callDirectly({ app, db }, { name, arguments: text }, interrupted = false) {
  const journal = { commit: (work) => db.write(work), started: async () => {}, finished: async () => {} };
  return app
    .get(ToolGateway)
    .call({ id: 'call_1', tool: name, arguments: text, interrupted }, new AbortController().signal, journal);
}

describe('the gateway', () => {
  it('denies every call that has no run context, as does each guard alone', async () => {
    const desk = await openDesk();
    const denied = {
      status: 'denied',
      result: { error: expect.objectContaining({ code: 'no_run_context' }) },
    };
    expect(await callDirectly(desk, call('get_price', { symbol: 'ETH' }))).toEqual(denied);
    expect(await callDirectly(desk, BUY)).toEqual(denied);
    expect(
      desk.app.get(TOOL_GUARDS).map((guard) => guard.check({ name: 'get_price', tier: 1 }).code),
    ).toEqual(['no_run_context', 'no_run_context']);
  });

  it.each([
    ['{"symbol":"ETH","usd":"1', 'Invalid JSON'],
    ['{"symbol":"ETH","usd":"1","usd":"9000"}', 'appears twice'],
    ['["ETH"]', 'must be a JSON object'],
    ['{"symbol":"ETH","usd":"1,000"}', 'usd: Must be a plain number'],
    ['{"symbol":"ETH","usd":-5}', 'usd: Must be above zero'],
    ['{"symbol":"ETH"}', 'exactly one of usd and quantity'],
    ['{"symbol":"ETH","usd":"1","quantity":"1"}', 'exactly one of usd and quantity'],
  ])('neither repairs nor previews %s', async (text, why) => {
    const desk = await openDesk();
    expect((await desk.resultOf(call('buy_token', text))).error).toEqual({
      code: 'invalid_arguments',
      message: expect.stringContaining(why),
    });
    expect((await desk.api.get('/v1/fund-moves')).body.items).toEqual([]);
  });

  it('reads no arguments as none, and null as left out', async () => {
    const desk = await openDesk();
    expect((await desk.resultOf(call('get_portfolio_snapshot', ''))).total_usd).toBe('10000.00');
    expect((await desk.propose(call('buy_token', { symbol: 'ETH', usd: 100, quantity: null }))).status).toBe(
      'pending',
    );
  });

  it('cuts a 2 MB result, and marks the cut', async () => {
    const desk = await deskWithTool(async () => '"é'.repeat(500_000));
    const result = await desk.resultOf(call('probe'));
    expect(result).toMatchObject({ truncated: true, original_bytes: 2_000_002 });
    expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThanOrEqual(MAX_RESULT_BYTES);
  });

  it("gives the model a tool's unexpected fault as a result, without its details", async () => {
    const desk = await deskWithTool(() => Promise.reject(new Error('at /srv/private.ts')));
    const { error } = await desk.resultOf(call('probe'));
    expect(error.code).toBe('tool_failed');
    expect(error.message).not.toContain('private');
  });
});

describe('a tool with effects', () => {
  it('is recorded and not performed in a test run', async () => {
    const desk = await openDesk({ agent: { tool_names: ['send_note'] } });
    const sent = addMessenger(desk);
    expect(await desk.resultOf(NOTE, '&test=1')).toMatchObject({ performed: false });
    expect(sent).toEqual([]);
  });

  it('is on the record before it runs', async () => {
    const desk = await openDesk({ agent: { tool_names: ['send_note'] } });
    let during;
    addMessenger(desk, async () => {
      during = [
        await desk.sql('SELECT status FROM tool_calls'),
        (await desk.api.get('/v1/audit')).body.items.at(-1),
      ];
    });
    await desk.resultOf(NOTE);
    expect(during).toMatchObject([[{ status: 'started' }], { action: 'tool.started', subject: 'send_note' }]);
  });

  it('is not run again after a crash, and its outcome is reported as unknown', async () => {
    const desk = await openDesk();
    const sent = addMessenger(desk);
    const scope = {
      runId: 'run_1',
      stepId: 'a',
      triggerSource: 'manual',
      test: false,
      ceiling: 2,
      allowedTools: new Set(['send_note']),
    };
    const outcome = await desk.app.get(RunContext).enter(scope, () => callDirectly(desk, NOTE, true));
    expect(outcome.result.error.code).toBe('outcome_unknown');
    expect(sent).toEqual([]);
  });
});
