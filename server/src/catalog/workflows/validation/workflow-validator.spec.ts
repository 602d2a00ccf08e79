import { BUY_STEP, HOURLY, note, OPTED_IN, QUOTE, tool } from '../../../../test/automation.js';
import { type Desk, openDesk } from '../../../../test/desk.js';

const ADDRESS = '0x52908400098527886E0F7030069857D2E4169EE7';
const transfer = (to: string) => tool('pay', 'transfer_token', { symbol: 'USDC', quantity: '1', to });
const choice = (more: object) => ({
  id: 'check',
  kind: 'condition',
  if: 'steps.quote.output.price < 3000',
  ...more,
});
const wallet = { kind: 'wallet', chain: 'base', address: ADDRESS };

/** Each case is steps, the rest of the workflow, and what must be said, as `path code`. */
type Case = [object[], object, string[]];

async function check({ api }: Desk, cases: Case[], list: 'errors' | 'warnings') {
  const said = [];
  for (const [steps, more] of cases) {
    const { body } = await api.post('/v1/workflows/validate', { name: 'Flow', steps, ...more });
    said.push(
      [...(list === 'warnings' ? body.errors : []), ...body[list]].map(({ path, code }) => `${path} ${code}`),
    );
  }
  return { said, expected: cases.map(([, , expected]) => expected) };
}

describe('the validator', () => {
  it('names each kind of fault in the steps by path and code', async () => {
    const cases: Case[] = [
      [[], {}, ['steps missing_field']],
      [[{ ...QUOTE, next: 'nowhere' }], {}, ['steps[0].next unknown_step']],
      [[{ ...QUOTE, next: ['a', 'b'] }, note('a', 'A'), note('b', 'B')], {}, ['steps[0].next array_next']],
      [[QUOTE, note('a', 'A', { next: 'quote' })], {}, ['steps[1].next loop']],
      [[QUOTE, choice({ then: 'check', else: null })], {}, ['steps[1].then loop']],
      [[QUOTE, QUOTE], {}, ['steps[1].id duplicate_step_id']],
      [[{ id: 'a', kind: 'send_message', channel: 'in_app' }], {}, ['steps[0].text missing_field']],
      [[{ id: 'a', kind: 'wait', seconds: 1, secs: 1 }], {}, ['steps[0].secs unknown_field']],
      [
        [{ id: 'a', kind: 'sleep', next: 5 }, 'b', null],
        {},
        ['steps[0].kind invalid_value', 'steps[1] invalid_value', 'steps[2] invalid_value'],
      ],
      [[tool('a', 'get_prize')], {}, ['steps[0].tool unknown_tool']],
      [
        [tool('a', 'get_prize', {}, { to: 'b' })],
        { step: 1 },
        ['step unknown_field', 'steps[0].to unknown_field', 'steps[0].tool unknown_tool'],
      ],
      [[note('a', 'A', { subject: 's'.repeat(501) })], {}, ['steps[0].subject invalid_value']],
      [[{ ...QUOTE, id: 'get-price' }, choice({ if: 'has(steps.get-price)', else: null })], {}, []],
      [[QUOTE, choice({ if: 'has(steps.get-prize)', else: null })], {}, ['steps[1].if unknown_reference']],
      [[{ id: 'a', kind: 'agent_turn', agent_id: 'nobody' }], {}, ['steps[0].agent_id unknown_agent']],
      [[{ id: 'a', kind: 'agent_turn' }], {}, ['steps[0].agent_id missing_field']],
      [[{ id: 'a', kind: 'agent_turn', agent_id: 'trader', goal: 'x' }], {}, ['steps[0].goal invalid_value']],
      [[QUOTE, choice({ if: 'steps.quote.output.price <' })], {}, ['steps[1].if invalid_condition']],
      [[note('a', '{{ steps.typo.output }}')], {}, ['steps[0].text unknown_reference']],
      [[note('a', '{{ steps.quote.output }}'), QUOTE], {}, ['steps[0].text step_not_run']],
      [[note('a', '{{ steps.a.output }}')], {}, ['steps[0].text step_not_run']],
      [[QUOTE, note('a', '{{ steps.quote.price }}')], {}, ['steps[1].text invalid_reference']],
      [[note('a', 'x', { subject: '{{ price }}' })], {}, ['steps[0].subject invalid_template']],
      [
        [
          QUOTE,
          choice({ then: 'a', else: 'b' }),
          note('a', 'A', { next: null }),
          note('b', '{{ steps.a.output }}'),
        ],
        {},
        ['steps[3].text step_not_run'],
      ],
      [[tool('a', 'get_price')], {}, ['steps[0].input.symbol invalid_arguments']],
      [
        [tool('a', 'buy_token', { symbol: '{{ input.coin }}', usd: 'ten' })],
        {},
        ['steps[0].input.usd invalid_arguments'],
      ],
      [
        [tool('a', 'buy_token', { symbol: 'ETH', usd: '{{ input.usd }}', quantity: 1 })],
        {},
        ['steps[0].input invalid_arguments'],
      ],
      [
        [{ ...QUOTE, position_check: { symbol: 'ETH', below: 1 } }],
        {},
        ['steps[0].position_check invalid_position_check'],
      ],
      [
        [{ ...BUY_STEP, position_check: { symbol: 'ETH' } }],
        {},
        ['steps[0].position_check invalid_position_check'],
      ],
      [[transfer(`0x${'0'.repeat(40)}`)], {}, ['steps[0].input.to zero_address']],
      ...['0x...', '0x1234', '<your address>', 'YOUR_WALLET'].map((to): Case => [
        [transfer(to)],
        {},
        ['steps[0].input.to placeholder_address'],
      ]),
    ];
    const { said, expected } = await check(await openDesk(), cases, 'errors');
    expect(said).toEqual(expected);
  });

  it('holds steps to what the triggers allow, and checks each trigger', async () => {
    const on = (...triggers: object[]) => ({ triggers });
    const cases: Case[] = [
      [[BUY_STEP], on(HOURLY), ['steps[0].tool tier_exceeded']],
      [
        [BUY_STEP],
        on({ kind: 'manual' }, { kind: 'price', symbol: 'ETH', below: 1 }),
        ['steps[0].tool tier_exceeded'],
      ],
      [[transfer(ADDRESS)], { ...on(HOURLY), ...OPTED_IN }, ['steps[0].tool tier_exceeded']],
      [
        [BUY_STEP],
        { ...on(HOURLY), allow_autonomous_fund_moves: true },
        ['confirm_autonomous_fund_moves opt_in_not_confirmed'],
      ],
      [[QUOTE], on({ kind: 'cron', expr: '0 0 30 2 *' }), ['triggers[0].expr invalid_value']],
      [[QUOTE], on({ kind: 'once', fire_at: '2020-01-01T00:00:00Z' }), ['triggers[0].fire_at time_passed']],
      [[QUOTE], on({ kind: 'price', symbol: 'ETH' }), ['triggers[0].above missing_field']],
      [[QUOTE], on({ kind: 'price', symbol: 'ETH', above: '3,000' }), ['triggers[0].above invalid_value']],
      [
        [QUOTE],
        on({ kind: 'price', symbol: 'ETH', above: 2, below: 1 }),
        ['triggers[0].below invalid_value'],
      ],
      [
        [QUOTE],
        on({ ...wallet, address: 'vitalik.eth', token: 'DOGE' }),
        ['triggers[0].address invalid_address', 'triggers[0].token invalid_value'],
      ],
      [
        [QUOTE],
        on({ ...wallet, kind: 'contract_event', event: 'Transfer(' }),
        ['triggers[0].event invalid_value'],
      ],
      [
        [QUOTE],
        on({ ...wallet, kind: 'contract_event', event: 'Paid(uint256 amount)', where: { to: 1 } }),
        ['triggers[0].where invalid_value'],
      ],
      [[QUOTE], on({ kind: 'polymarket', trader: '0x0' }), ['triggers[0].trader zero_address']],
    ];
    const { said, expected } = await check(await openDesk(), cases, 'errors');
    expect(said).toEqual(expected);
  });

  it('accepts what is sound, and warns of what may not be meant', async () => {
    const cases: Case[] = [
      [
        [transfer(ADDRESS), tool('b', 'calculate', { op: '{{ input.op }}', a: '{{ trigger.a }}', b: 2 })],
        {},
        [],
      ],
      [[BUY_STEP], { triggers: [HOURLY], ...OPTED_IN }, []],
      [[QUOTE, choice({ then: 'a', else: 'b' }), note('a', 'A', { next: null }), note('b', 'B')], {}, []],
      [[QUOTE, choice({ then: 'a', else: 'b' }), note('a', 'A', { next: 'b' }), note('b', 'B')], {}, []],
      [
        [QUOTE, choice({ then: 'a', else: 'b' }), note('a', 'A'), note('b', 'B')],
        {},
        ['steps[2].next branch_runs_on'],
      ],
      [[QUOTE, choice({}), note('a', 'A')], {}, ['steps[1] same_branches']],
      [
        [QUOTE, choice({ else: 'b' }), note('a', 'A', { next: 'b' }), note('b', '{{ steps.a.output }}')],
        {},
        ['steps[3].text step_may_not_run'],
      ],
      [[{ ...QUOTE, next: null }, note('a', 'A')], {}, ['steps[1] unreachable_step']],
      [
        [note('a', 'A', { channel: 'telegram' }), tool('b', 'send_email', { text: 'B' })],
        {},
        ['steps[0].channel not_configured', 'steps[1].tool not_configured'],
      ],
      [[QUOTE], { triggers: [wallet] }, ['triggers[0].chain not_configured']],
      [
        [{ id: 'a', kind: 'agent_turn', agent_id: 'trader' }],
        { triggers: [HOURLY] },
        ['steps[0].agent_id tier_lowered'],
      ],
    ];
    const { said, expected } = await check(await openDesk(), cases, 'warnings');
    expect(said).toEqual(expected);
  });

  it('gives every problem at once, on a save as well, and saves nothing', async () => {
    const { api } = await openDesk();
    const steps = [
      { ...QUOTE, next: 'nowhere' },
      { id: 'b', kind: 'tool_call' },
      note('c', '{{ steps.typo.output }}'),
      BUY_STEP,
    ];
    const { body } = await api.post('/v1/workflows', { steps, triggers: [HOURLY] });

    expect(body.status).toBe(400);
    expect(body.errors.map(({ code }) => code).sort()).toEqual([
      'missing_field',
      'missing_field',
      'tier_exceeded',
      'unknown_reference',
      'unknown_step',
    ]);
    expect((await api.get('/v1/workflows')).body.items).toEqual([]);
  });

  it.each([
    [[]],
    ['text'],
    [{ name: 'x', steps: 'all' }],
    [{ name: 'x', steps: Array(201).fill(QUOTE) }],
    [{ name: 'x', steps: [QUOTE], triggers: {} }],
  ])('refuses a document of another shape (%#)', async (sent) => {
    const { body } = await (await openDesk()).api.post('/v1/workflows/validate', sent);
    expect(body).toMatchObject({ valid: false, errors: [{ code: 'invalid_value' }], risk_tier: null });
  });
});
