import { Badge } from '@mantine/core';
import type { FundMove } from '@purser/shared-types';
import type { ReactNode } from 'react';

export type MoneyKind = 'test' | 'paper' | 'live';

const BADGES = {
  test: { color: 'violet', children: 'Test: nothing moves' },
  paper: { color: 'blue', children: 'Paper: play money' },
  live: { color: 'red', variant: 'filled', children: 'Live: real money' },
};

export function moneyKindOf({ test, live }: Pick<FundMove, 'test' | 'live'>): MoneyKind {
  if (test) return 'test';
  return live ? 'live' : 'paper';
}

export function MoneyKindBadge({ of }: { of: Pick<FundMove, 'test' | 'live'> }): ReactNode {
  return <Badge {...BADGES[moneyKindOf(of)]} />;
}
