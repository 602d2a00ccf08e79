import type { DecimalString, SafetyPolicy, Spending, Spent } from '@purser/shared-types';
import { Decimal } from 'decimal.js';
import { type Capped, keyOf } from './limits';

export interface Meter {
  of?: Capped;
  live: boolean;
  spent: DecimalString;
  /** The lowest daily cap that covers it. */
  cap: DecimalString | null;
}

/** The totals, and then each agent and workflow that has a daily cap of its own. */
export function metersOf(policy: SafetyPolicy, spending: Spending, hasLiveAccount: boolean): Meter[] {
  const kinds = hasLiveAccount || new Decimal(spending.live_usd).gt(0) ? [true, false] : [false];
  const part = (spent: Spent | undefined, live: boolean): DecimalString =>
    spent?.[live ? 'live_usd' : 'paper_usd'] ?? '0';

  return [
    ...kinds.map((live) => ({
      live,
      spent: part(spending, live),
      cap: lowest([policy.max_daily_usd, live ? policy.live_max_daily_usd : null]),
    })),
    ...policy.definition_caps
      .filter(({ max_daily_usd }) => max_daily_usd !== null)
      .flatMap((of) => {
        const own = spending.definitions.find((each) => keyOf(each) === keyOf(of));
        return kinds.map((live) => ({ of, live, spent: part(own, live), cap: of.max_daily_usd }));
      }),
  ];
}

/** From 0 to 100. A cap of nothing is used up from the start. */
export function percentUsed(spent: DecimalString, cap: DecimalString): number {
  return new Decimal(spent).gte(cap) ? 100 : Decimal.div(spent, cap).times(100).floor().toNumber();
}

function lowest(caps: (DecimalString | null)[]): DecimalString | null {
  const set = caps.filter((cap) => cap !== null);
  return set.length === 0 ? null : Decimal.min(...set).toFixed();
}
