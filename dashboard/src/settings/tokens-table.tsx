import { Badge, Button, Group, Text } from '@mantine/core';
import type { Token } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { label } from '@/format/words';
import { useSession } from '@/session/use-session';
import { DataTable } from '@/ui/data-table';
import { RelativeTime } from '@/ui/time';
import { isTokenOf } from './roles';

interface Props {
  tokens: Token[];
  onRevoke: (token: Token) => void;
}

function liveThenNewest(one: Token, other: Token): number {
  return (
    Number(one.revoked_at !== null) - Number(other.revoked_at !== null) ||
    Date.parse(other.created_at) - Date.parse(one.created_at)
  );
}

export function TokensTable({ tokens, onRevoke }: Props): ReactNode {
  return (
    <DataTable
      label="Tokens"
      rows={tokens.toSorted(liveThenNewest)}
      rowKey={({ id }) => id}
      columns={[
        { header: 'Name', wraps: true, cell: (token) => <Name token={token} /> },
        { header: 'Role', cell: ({ role }) => label(role) },
        { header: 'Created', wide: true, cell: ({ created_at }) => <RelativeTime at={created_at} /> },
        { header: 'Last action', wide: true, cell: (token) => <LastAction token={token} /> },
        {
          header: 'Access',
          end: true,
          cell: (token) =>
            token.revoked_at === null ? (
              <Button
                variant="light"
                color="red"
                size="compact-xs"
                aria-label={`Revoke ${token.name}`}
                onClick={() => onRevoke(token)}
              >
                Revoke
              </Button>
            ) : (
              <Badge color="gray">Revoked</Badge>
            ),
        },
      ]}
    />
  );
}

function Name({ token }: { token: Token }): ReactNode {
  const session = useSession();

  return (
    <Group gap="2px var(--mantine-spacing-xs)">
      <Text inherit fw={500} c={token.revoked_at === null ? undefined : 'dimmed'}>
        {token.name}
      </Text>
      {token.person !== token.name && (
        <Text inherit c="dimmed">
          held by {token.person}
        </Text>
      )}
      {isTokenOf(session, token) && <Badge color="blue">This session</Badge>}
      <Text hiddenFrom="xs" size="xs" c="dimmed" w="100%">
        Created <RelativeTime at={token.created_at} />
        <br />
        Last action: <LastAction token={token} />
      </Text>
    </Group>
  );
}

function LastAction({ token }: { token: Token }): ReactNode {
  const { data, isError } = useQuery(queries.lastActionOf(token));
  if (data) return <RelativeTime at={data.at} />;
  if (data === null) return 'None';
  return isError && 'Unknown';
}
