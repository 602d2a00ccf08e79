import { Alert, Anchor } from '@mantine/core';
import { personOf, type Token } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import { TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { count } from '@/format/words';

/** The installation's own token, which the list of tokens leaves out. */
const ADMIN = { name: 'admin' };

function countApprovers(tokens: Token[]): number {
  const able = tokens.filter(({ role, revoked_at }) => !revoked_at && ['approver', 'admin'].includes(role));
  return new Set([ADMIN, ...able].map(personOf)).size;
}

export function ApproversWarning(props: { required: number; barsStarter: boolean }): ReactNode {
  const { required, barsStarter } = props;
  const tokens = useQuery(queries.tokens()).data;
  if (!tokens) return null;
  const people = countApprovers(tokens);
  const tooFew = required > people;
  if (!tooFew && !(barsStarter && required === people)) return null;

  return (
    <Alert color="yellow" icon={<TriangleAlert />} title="There may be too few approvers" maw="46rem">
      Only {count(people, 'person has', 'people have')} a token that can confirm, the admin token included, so
      a move above the amount {tooFew ? '' : 'that one of them started '}would wait until it expires. Telegram
      approvers count too, and are not in this number.{' '}
      <Anchor component={Link} href="/settings?tab=tokens" inherit>
        Manage tokens
      </Anchor>
    </Alert>
  );
}
