import { TRIGGER_SOURCES } from '@purser/shared-types';
import fc from 'fast-check';
import { effectiveTier, whyAboveCeiling } from './ceiling.js';

describe('the effective tier', () => {
  it.each([
    [4, false, { source: 'manual', role: 'admin', test: false }, 4],
    [4, false, { source: 'manual', role: 'runner', test: false }, 3],
    [4, false, { source: 'manual', role: 'runner', test: true }, 4],
    [1, true, { source: 'manual', role: 'admin', test: false }, 1],
    [4, false, { source: 'cron', test: false }, 2],
    [4, true, { source: 'cron', test: false }, 3],
    [4, true, { source: 'event', test: true }, 3],
    [2, true, { source: 'once', test: false }, 2],
    [4, false, { source: 'autopilot', test: false }, 2],
    [4, false, { source: 'something new', test: false }, 2],
    [99, false, { source: 'manual', role: 'admin', test: false }, 4],
    ['high', false, { source: 'manual', role: 'admin', test: false }, 1],
  ])('of tier %s, opted in %s, from %j is %i', (risk_tier_max, allow_autonomous_fund_moves, origin, tier) => {
    expect(effectiveTier({ risk_tier_max, allow_autonomous_fund_moves }, origin)).toBe(tier);
  });

  it('is never above what was asked for, and never 4 without a person', () => {
    const request = fc.record({
      risk_tier_max: fc.integer({ min: 1, max: 9 }),
      allow_autonomous_fund_moves: fc.boolean(),
    });
    const origin = fc.record({ source: fc.constantFrom(...TRIGGER_SOURCES), test: fc.boolean() });
    const holds = (asked, from) => {
      const unattended = asked.allow_autonomous_fund_moves ? 3 : 2;
      return (
        effectiveTier(asked, from) <= Math.min(asked.risk_tier_max, from.source === 'manual' ? 4 : unattended)
      );
    };
    fc.assert(fc.property(request, origin, holds), { seed: 1, numRuns: 1000 });
  });
});

describe('the ceiling on write', () => {
  it.each([
    [4, false, ['manual'], undefined],
    [2, false, ['manual', 'cron'], undefined],
    [3, true, ['event'], undefined],
    [3, false, ['manual', 'cron'], expect.stringContaining('allow_autonomous_fund_moves')],
    [4, true, ['once'], expect.stringContaining('manual runs only')],
  ])('for tier %i, opted in %s, with %j', (risk_tier_max, allow_autonomous_fund_moves, kinds, why) => {
    const triggers = kinds.map((kind) => ({ kind }));
    expect(whyAboveCeiling({ risk_tier_max, allow_autonomous_fund_moves }, triggers)).toEqual(why);
  });
});
