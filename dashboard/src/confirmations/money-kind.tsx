import { Badge } from '@mantine/core';
import type { FundMove } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';

export type MoneyKind = 'test' | 'paper' | 'live';

const BADGES = {
  test: { color: 'violet', children: 'Test: nothing moves' },
  paper: { color: 'blue', children: 'Paper: play money' },
  live: { color: 'red', variant: 'filled', children: 'Live: real money' },
};

/** An account that is not known to be paper counts as live. Undefined until the accounts have loaded. */
export function useMoneyKind({ test, account }: Pick<FundMove, 'test' | 'account'>): MoneyKind | undefined {
  const accounts = useQuery(queries.status()).data?.accounts;
  if (test) return 'test';
  return accounts && (accounts.some(({ id, live }) => id === account && !live) ? 'paper' : 'live');
}

export function MoneyKindBadge({ of }: { of: Pick<FundMove, 'test' | 'account'> }): ReactNode {
  const kind = useMoneyKind(of);
  return kind && <Badge {...BADGES[kind]} />;
}
