import { BUY, type Desk, openDesk, UNTOUCHED } from '../../../test/desk.js';
import { call } from '../../../test/scripted-model.js';
import { SYSTEM_ACTOR } from '../../platform/auth/index.js';
import { HOUR_MS } from '../../platform/clock/index.js';
import { RunStarter } from './index.js';

const TRANSFER = call('transfer_token', { symbol: 'USDC', quantity: '100', to: '0xabc' });
const SCHEDULED = { risk_tier_max: 2, triggers: [{ kind: 'cron', expr: '0 * * * *' }] };
const OPTED_IN = { allow_autonomous_fund_moves: true, confirm_autonomous_fund_moves: true };

async function runOnCron(desk: Desk) {
  const request = {
    target: { kind: 'agent', id: 'trader' },
    origin: { source: 'cron', test: false },
    actor: SYSTEM_ACTOR,
  } as const;
  return desk.run(await desk.app.get(RunStarter).start(request));
}

async function tiersOffered(desk: Desk) {
  const { items } = (await desk.api.get('/v1/tools')).body;
  return [
    ...new Set(items.filter(({ name }) => desk.model.offered(0).includes(name)).map(({ tier }) => tier)),
  ].sort();
}

describe('a row that was edited in the database', () => {
  it('gives a cron run no tool above tier 2, whether offered or called', async () => {
    const desk = await openDesk({ agent: SCHEDULED });
    await desk.sql('UPDATE agent_definitions SET risk_tier_max = 4');
    desk.model.say([BUY, TRANSFER], 'Done.');
    const run = await runOnCron(desk);

    expect(run).toMatchObject({ requested_risk_tier: 4, effective_risk_tier: 2, fund_moves: [] });
    expect(await tiersOffered(desk)).toEqual([1]);
    expect(desk.model.results.map(({ error }) => error.code)).toEqual(['tier_exceeded', 'tier_exceeded']);
    expect(await desk.holdings()).toEqual(UNTOUCHED);

    const dropped = { name: 'buy_token', reason: 'The tool "buy_token" is tier 3, above the ceiling of 2.' };
    expect(run.dropped_tools).toContainEqual(dropped);
    expect(await desk.audit(run.id)).toMatchObject([
      {
        action: 'run.started',
        details: { trigger_source: 'cron', requested_risk_tier: 4, effective_risk_tier: 2 },
      },
      {
        action: 'run.agent_started',
        details: { effective_risk_tier: 2, dropped_tools: expect.arrayContaining([dropped]) },
      },
      { action: 'tool.denied', subject: 'buy_token' },
      { action: 'tool.denied', subject: 'transfer_token' },
      { action: 'run.completed' },
    ]);
  });

  it("is clamped even if it is the run's own, and the run is under way", async () => {
    const desk = await openDesk({ agent: SCHEDULED });
    await desk.sql('UPDATE agent_definitions SET risk_tier_max = 4');
    const raise = async () => {
      await desk.sql('UPDATE agent_turns SET effective_risk_tier = 4');
      await desk.sql('UPDATE runs SET effective_risk_tier = 4');
      desk.clock.advance(HOUR_MS / 60);
      return [BUY];
    };
    desk.model.say(raise, 'Done.');
    await runOnCron(desk);
    expect(desk.model.results).toMatchObject([{ error: { code: 'tier_exceeded' } }]);
  });
});

describe('an unattended run that opted in', () => {
  it('reaches tier 3 and never 4, and its move still waits for a person, for twelve hours', async () => {
    const desk = await openDesk({ agent: { ...SCHEDULED, ...OPTED_IN, risk_tier_max: 3 } });
    await desk.sql('UPDATE agent_definitions SET risk_tier_max = 4');
    desk.model.say([TRANSFER, BUY]);
    const run = await runOnCron(desk);

    expect(await tiersOffered(desk)).toEqual([1, 3]);
    expect(run).toMatchObject({ status: 'waiting', fund_moves: [{ tool: 'buy_token', status: 'pending' }] });
    expect(Date.parse(run.fund_moves[0].expires_at) - desk.clock.now()).toBe(12 * HOUR_MS);
  });
});

describe("a runner's token", () => {
  it.each([
    ['', 3],
    ['&test=true', 4],
  ])('with "%s" reaches tier %i', async (query, tier) => {
    const desk = await openDesk();
    desk.model.say('Done.');
    const { body } = await (await desk.as('runner')).post(`/v1/agents/trader/runs?wait=30${query}`);
    expect(body.effective_risk_tier).toBe(tier);
    expect(Math.max(...(await tiersOffered(desk)))).toBe(tier);
  });
});
