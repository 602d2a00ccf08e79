import type { FundMoveStatus } from '@purser/shared-types';
import type { LegLookup } from '../../connectors/venues/sending.js';
import { HOUR_MS, MINUTE_MS } from '../../platform/clock/index.js';
import type { FundMoveLegRow, FundMoveRow } from './fund-move.entity.js';
import type { Change } from './ledger.js';

/** What is known about a leg. `no_answer` is a timeout, a 5xx or a crash: the leg may or may not have arrived. */
export type Evidence = LegLookup | { status: 'no_answer'; reason: string };

/** How long a leg that cannot expire may stay unfound before a person is asked. */
const PATIENCE_MS = 5 * MINUTE_MS;
/** How long after a leg was signed a venue that does not answer is waited for. It is still asked after that. */
const SILENCE_MS = HOUR_MS;

/** What evidence about its latest leg means for a move. Gives nothing if the status stands. */
export function verdict(
  move: Pick<FundMoveRow, 'status' | 'preview'>,
  leg: Pick<FundMoveLegRow, 'position' | 'expires_at' | 'signed_at'>,
  evidence: Evidence,
  askedAt: number,
): Change | undefined {
  const from = (statuses: FundMoveStatus[], change: Change): Change | undefined =>
    statuses.includes(move.status) ? change : undefined;

  switch (evidence.status) {
    case 'failed':
      return { status: 'failed', reason: evidence.reason };
    case 'settled':
      if (leg.position === move.preview.legs.length - 1)
        return { status: 'settled', receipt: evidence.receipt, reason: evidence.note };
      if (move.status !== 'needs_review') return from(['submitting', 'unknown'], { status: 'submitted' });
      return {
        status: 'failed',
        reason: `Leg ${leg.position + 1} went through late. The rest was not sent.`,
      };
    case 'submitted':
      return from(['submitting', 'unknown'], { status: 'submitted', reason: evidence.note });
    case 'stuck':
      return from(['submitting', 'submitted'], { status: 'unknown', reason: evidence.note });
    case 'no_answer': {
      const age = askedAt - leg.signed_at;
      if (move.status === 'unknown' && age >= SILENCE_MS) {
        return {
          status: 'needs_review',
          reason: `${evidence.reason} Check at the venue, then record what you found.`,
        };
      }
      return from(age < PATIENCE_MS ? ['submitting'] : ['submitting', 'submitted'], {
        status: 'unknown',
        reason: evidence.reason,
      });
    }
    case 'not_found':
    case 'cannot_look_up': {
      if (move.status === 'submitted')
        return { status: 'unknown', reason: noteOf(evidence) ?? 'The venue has no record of it now.' };
      if (evidence.status === 'not_found' && leg.expires_at !== null) {
        // Until the request expires it may still be on its way, and "not found" proves nothing.
        if (askedAt <= leg.expires_at) return undefined;
        return { status: 'failed', reason: 'It never reached the venue, and has expired.' };
      }
      if (evidence.status === 'not_found' && askedAt < leg.signed_at + PATIENCE_MS) return undefined;
      const reason = 'The venue cannot say whether it went through. Check there, then record what you found.';
      return from(['unknown'], { status: 'needs_review', reason });
    }
  }
}

export function noteOf(evidence: Evidence): string | undefined {
  return 'note' in evidence ? evidence.note : undefined;
}
