import type { Asset } from '../asset.js';
import type { Candidate } from '../market-data.js';

const LAST_PROMINENT_RANK = 1000;
const DECISIVE_RANK_RATIO = 10;

export function isProminent(candidate: Candidate): boolean {
  return rankOf(candidate) <= LAST_PROMINENT_RANK;
}

export function byRank(coins: Candidate[]): Candidate[] {
  return coins.toSorted((a, b) => rankOf(a) - rankOf(b));
}

/**
 * Which of the assets that answer to one name is plainly meant, if any is. A share or a currency wins over
 * obscure coins only. A prominent coin wins over coins that rank at least ten times lower.
 */
export function plainMeaning(coins: Candidate[], sharesAndCurrencies: Asset[]): Asset | undefined {
  if (sharesAndCurrencies.length > 0) {
    return sharesAndCurrencies.length === 1 && !coins.some(isProminent) ? sharesAndCurrencies[0] : undefined;
  }
  const [leader, runnerUp] = byRank(coins);
  if (!leader || !runnerUp) return leader?.asset;
  const isFarAhead = isProminent(leader) && rankOf(runnerUp) >= rankOf(leader) * DECISIVE_RANK_RATIO;
  return isFarAhead ? leader.asset : undefined;
}

function rankOf({ marketCapRank }: Candidate): number {
  return marketCapRank ?? Number.MAX_SAFE_INTEGER;
}
