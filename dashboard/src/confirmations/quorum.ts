import { type FundMove, personOf } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import { queries } from '@/api/queries';
import { useSession } from '@/session/use-session';

/** Such as "1 of 2 confirmations". Nothing for a move that one person can confirm. */
export function tallyOf({ confirmations, confirmations_required, barred_person }: FundMove): string | null {
  const given = confirmations.filter(({ by }) => personOf(by) !== barred_person).length;
  return confirmations_required > 1 ? `${given} of ${confirmations_required} confirmations` : null;
}

export type Standing = 'confirmed' | 'barred';

/**
 * Why this session has no confirmation left to give. A session knows its token's name and not its person, so the
 * same person's other token finds out from the server's refusal.
 */
export function useStanding(move: FundMove | null): Standing | undefined {
  const name = useSession()?.name;
  const barring = typeof move?.barred_person === 'string';
  const run = useQuery({ ...queries.run(move?.run_id ?? ''), enabled: barring }).data;
  const starter = barring ? run?.started_by : undefined;
  if (starter?.kind === 'token' && starter.name === name && personOf(starter) === move?.barred_person)
    return 'barred';
  return move?.confirmations.some(({ by }) => by.kind === 'token' && by.name === name)
    ? 'confirmed'
    : undefined;
}
