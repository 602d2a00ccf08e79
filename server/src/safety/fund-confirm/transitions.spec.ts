import { FUND_MOVE_STATUSES, type FundMoveStatus } from '@purser/shared-types';
import fc from 'fast-check';
import { isFinal, TRANSITIONS } from './transitions.js';
import { verdict } from './verdict.js';

function reachable(from: FundMoveStatus, avoiding?: FundMoveStatus, seen = new Set<FundMoveStatus>()) {
  for (const next of TRANSITIONS[from])
    if (next !== avoiding && !seen.has(next)) reachable(next, avoiding, seen.add(next));
  return [...seen];
}

describe('the transitions', () => {
  it('lead to a send only through a confirmation', () => {
    expect(reachable('pending', 'confirmed').sort()).toEqual([
      'cancelled',
      'expired',
      'rejected',
      'superseded',
    ]);
  });

  it('never lead back to a decision, and always on to an end', () => {
    for (const status of FUND_MOVE_STATUSES.filter((each) => each !== 'pending')) {
      expect(reachable(status)).not.toEqual(
        expect.arrayContaining([expect.stringMatching(/pending|confirmed/)]),
      );
      expect([status, ...reachable(status)].some(isFinal)).toBe(true);
    }
  });
});

describe('a verdict', () => {
  const cases = fc.record({
    status: fc.constantFrom('submitting', 'submitted', 'unknown', 'needs_review'),
    evidence: fc.constantFrom('settled', 'submitted', 'failed', 'no_answer', 'not_found', 'cannot_look_up'),
    position: fc.constantFrom(0, 1),
    expires_at: fc.constantFrom(null, 1000),
    askedAt: fc.constantFrom(0, 1000, 1001, 1e9),
  });
  // A move that is `submitting` is never looked up: it goes to `unknown` first.
  const possible = cases.filter(
    ({ status, evidence }) => status !== 'submitting' || !/not_found|cannot/.test(evidence),
  );
  const judge = ({ status, evidence, position, expires_at, askedAt }) =>
    verdict(
      { status, preview: { legs: ['a', 'b'] } },
      { position, expires_at, signed_at: 0 },
      { status: evidence },
      askedAt,
    )?.status;
  const seeded = { seed: 1, numRuns: 3000 };

  it('is always a transition that the table allows, and never a second send', () => {
    const allowed = (each) =>
      [undefined, ...TRANSITIONS[each.status]].includes(judge(each)) && judge(each) !== 'submitting';
    fc.assert(fc.property(possible, allowed), seeded);
  });

  it('is "failed" only on the word of the venue, or once an unfound request has expired', () => {
    const justified = (each) =>
      judge(each) !== 'failed' ||
      each.evidence === 'failed' ||
      (each.evidence === 'settled' && each.status === 'needs_review' && each.position === 0) ||
      (each.evidence === 'not_found' && each.expires_at !== null && each.askedAt > each.expires_at);
    fc.assert(fc.property(possible, justified), seeded);
  });

  it('asks a person about an unfound request that cannot expire, after a while', () => {
    const unfound = { status: 'unknown', evidence: 'not_found', position: 1, expires_at: null };
    expect([judge({ ...unfound, askedAt: 1000 }), judge({ ...unfound, askedAt: 1e9 })]).toEqual([
      undefined,
      'needs_review',
    ]);
  });
});
