import { isFinal } from '../../src/safety/fund-confirm/transitions.js';
import type { HostileVenue } from './hostile-venue.js';

export const CAPS = { live_max_move_usd: '100', live_max_daily_usd: '150' };

export interface Aftermath {
  fills: HostileVenue['fills'];
  /** The moves on which a person pressed Confirm and was not refused, by the simulation's own record. */
  pressed: Set<string>;
  /** The moves that claimed a leg in a write that found the freeze on. */
  claimedFrozen: string[];
  moves: { id: string; run_id: string; status: string; receipt: object | null }[];
  openRuns: string[];
  /** The moves that a notification names. */
  noticed: string[];
}

const moveOf = ({ clientId }) => clientId.replace(/-\d+$/, '');
const repeats = (keys: unknown[]) => new Set(keys).size < keys.length;

/** The names of the invariants that a scene broke. */
export function broken({ fills, pressed, claimedFrozen, moves, openRuns, noticed }: Aftermath) {
  const trades = fills.filter(({ last }) => last);
  const open = moves.filter(({ status }) => !isFinal(status));
  const runOf = (fill) => moves.find(({ id }) => id === moveOf(fill))?.run_id;
  const agrees = ({ id, status, receipt }) => {
    const trade = trades.find((fill) => moveOf(fill) === id);
    return (
      JSON.stringify(trade?.receipt ?? null) === JSON.stringify(receipt) &&
      (status === 'settled') === (trade !== undefined)
    );
  };

  const holds = {
    'no order without a confirmation': fills.every((fill) => pressed.has(moveOf(fill))),
    'no order twice': !repeats(fills.map(({ clientId }) => clientId)) && !repeats(trades.map(runOf)),
    'none during a freeze': claimedFrozen.length === 0,
    'none past a cap':
      trades.every(({ usd }) => Number(usd) <= Number(CAPS.live_max_move_usd)) &&
      trades.reduce((sum, { usd }) => sum + Number(usd), 0) <= Number(CAPS.live_max_daily_usd),
    'none unresolved without a notice':
      open.every(({ id, status }) => status === 'needs_review' && noticed.includes(id)) &&
      openRuns.every((runId) => open.some(({ run_id }) => run_id === runId)),
    'the ledger equals the venue': moves.filter((move) => !open.includes(move)).every(agrees),
  };
  return Object.entries(holds).flatMap(([name, held]) => (held ? [] : name));
}
