import { PurserError } from '../../platform/errors/index.js';
import { parseDefinition, patchDefinition } from './definition.js';

const MINIMAL = { name: 'Morning Brief', system_prompt: 'Be brief.' };
const CRON = { kind: 'cron', expr: '0 8 * * 1-5' };
const EVENT = { kind: 'event', event_name: 'deposit' };
const ONCE = { kind: 'once', fire_at: '2030-01-31T09:00:00+01:00' };
const OPT_IN = { allow_autonomous_fund_moves: true, confirm_autonomous_fund_moves: true };

const define = (fields: object = {}) => parseDefinition({ ...MINIMAL, ...fields });

function wrongPaths(fields: object) {
  try {
    define(fields);
    return [];
  } catch (error) {
    if (!(error instanceof PurserError)) throw error;
    return error.extras.errors!.map(({ path }) => path);
  }
}

describe('a definition', () => {
  it('needs only a name and a prompt', () => {
    expect(define()).toEqual({
      ...MINIMAL,
      id: 'morning-brief',
      description: null,
      skill_ids: [],
      tool_names: [],
      tool_sets: [],
      risk_tier_max: 1,
      discovery_mode: 'free_discovery',
      discovery_skill_pool: [],
      triggers: [{ kind: 'manual' }],
      allow_autonomous_fund_moves: false,
      notifications: 'all',
      limits: { max_turns: 20, max_tool_calls: 60, max_tokens: 500_000, timeout_seconds: 600 },
      metadata: {},
    });
  });

  it.each([
    ['  Café: BTC/ETH!', /^cafe-btc-eth$/],
    [`${'a'.repeat(63)} b`, /^a{63}$/],
    ['📈📉', /^agent-[0-9a-f]{8}$/],
  ])('named %j gets a valid id, the same each time', (name, pattern) => {
    const { id } = define({ name });

    expect(id).toMatch(pattern);
    expect([define({ name }).id, define({ id }).id]).toEqual([id, id]);
  });

  it.each<[string, object]>([
    ['id', { id: 'Has Spaces' }],
    ['id', { id: '../up' }],
    ['id', { id: 'a'.repeat(65) }],
    ['name', { name: undefined }],
    ['system_prompt', { system_prompt: '' }],
    ['description', { description: 1 }],
    ['skill_ids', { skill_ids: 'purser.core' }],
    ['tool_names', { tool_names: [''] }],
    ['tool_sets', { tool_sets: [null] }],
    ['risk_tier_max', { risk_tier_max: 0 }],
    ['risk_tier_max', { risk_tier_max: 5 }],
    ['risk_tier_max', { risk_tier_max: '3' }],
    ['discovery_mode', { discovery_mode: 'free' }],
    ['discovery_skill_pool', { discovery_skill_pool: '*' }],
    ['notifications', { notifications: true }],
    ['allow_autonomous_fund_moves', { allow_autonomous_fund_moves: 'true' }],
    ['limits.max_turns', { limits: { max_turns: 0 } }],
    ['limits.timeout', { limits: { timeout: 5 } }],
    ['metadata', { metadata: [] }],
    ['triggers[0].kind', { triggers: [{ kind: 'autopilot' }] }],
    ['triggers[0].expr', { triggers: [{ kind: 'manual', expr: '* * * * *' }] }],
    ['triggers[1].expr', { triggers: [EVENT, { ...CRON, expr: '0 8 * *' }] }],
    ['triggers[0].expr', { triggers: [{ ...CRON, expr: '61 * * * *' }] }],
    ['triggers[0].expr', { triggers: [{ ...CRON, expr: '0 0 30 2 *' }] }],
    ['triggers[0].timezone', { triggers: [{ ...CRON, timezone: 'Mars/Olympus' }] }],
    ['triggers[0].event_name', { triggers: [{ kind: 'event' }] }],
    ['triggers[0].fire_at', { triggers: [{ ...ONCE, fire_at: '2030-01-31T09:00:00' }] }],
    ['triggers[0].fire_at', { triggers: [{ ...ONCE, fire_at: '2030-02-30T09:00:00Z' }] }],
  ])('is refused at %s for %j', (path, fields) => {
    expect(wrongPaths(fields)).toEqual([path]);
  });

  it('is refused for an unknown field, with the nearest valid name', () => {
    expect(() => define({ riskTier: 3 })).toThrow('The nearest valid name is "risk_tier_max".');
  });

  it('keeps every kind of trigger as written', () => {
    const triggers = [
      { kind: 'manual' },
      CRON,
      { ...CRON, expr: '30 0 0 29 2 *', timezone: 'Asia/Tokyo' },
      EVENT,
      ONCE,
    ];

    expect(define({ triggers }).triggers).toEqual(triggers);
  });
});

describe('the ceiling on write', () => {
  const savedTiers = (fields: object) =>
    [1, 2, 3, 4].filter((risk_tier_max) => wrongPaths({ ...fields, risk_tier_max }).length === 0);

  it('allows every tier to an agent that is only run by hand', () => {
    expect(savedTiers({})).toEqual([1, 2, 3, 4]);
  });

  it.each([CRON, EVENT, ONCE])('is 2 beside a $kind trigger, 3 with the opt-in, and never 4', (trigger) => {
    const triggers = [{ kind: 'manual' }, trigger];

    expect(savedTiers({ triggers })).toEqual([1, 2]);
    expect(savedTiers({ triggers, confirm_autonomous_fund_moves: true })).toEqual([1, 2]);
    expect(savedTiers({ triggers, ...OPT_IN })).toEqual([1, 2, 3]);
  });

  it('takes the opt-in only with its confirmation, which it does not keep', () => {
    expect(wrongPaths({ allow_autonomous_fund_moves: true })).toEqual(['confirm_autonomous_fund_moves']);
    expect(define(OPT_IN)).toEqual({ ...define(), allow_autonomous_fund_moves: true });
  });
});

describe('a patch', () => {
  const autonomous = () => define({ ...OPT_IN, risk_tier_max: 3, triggers: [CRON] });

  it('replaces a field, merges limits, and restores a default with null', () => {
    const stored = define({
      description: 'Old',
      metadata: { a: 1 },
      limits: { max_turns: 5, max_tool_calls: 5 },
    });
    const patch = {
      name: 'New',
      description: null,
      metadata: { b: 2 },
      limits: { max_tool_calls: null, max_tokens: 9 },
    };

    expect(patchDefinition(stored, patch)).toEqual(
      define({ id: stored.id, name: 'New', metadata: { b: 2 }, limits: { max_turns: 5, max_tokens: 9 } }),
    );
  });

  it('cannot change the id', () => {
    expect(() => patchDefinition(define(), { id: 'other' })).toThrow('id: Cannot be changed.');
  });

  it('is held to the ceiling together with what is stored', () => {
    expect(() => patchDefinition(define({ risk_tier_max: 3 }), { triggers: [CRON] })).toThrow(
      'ceiling is tier 2',
    );
    expect(() => patchDefinition(autonomous(), { allow_autonomous_fund_moves: false })).toThrow(
      'ceiling is tier 2',
    );
  });

  it('needs the confirmation to opt in, but not to leave an opt-in alone', () => {
    expect(() => patchDefinition(define(), { allow_autonomous_fund_moves: true })).toThrow(
      'confirm_autonomous',
    );
    expect(patchDefinition(autonomous(), { name: 'New' }).allow_autonomous_fund_moves).toBe(true);
  });
});
