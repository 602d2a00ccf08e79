import { Button, Card } from '@mantine/core';
import type { Agent } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import Link from 'next/link';
import { Fragment, type ReactNode } from 'react';
import { ApiError } from '@/api/http';
import { queries } from '@/api/queries';
import { Empty } from '@/ui/empty';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { useParam } from '@/ui/use-address';
import { ALL_AGENTS } from './agent';

/** The page for the agent that `?id=` names, once it has loaded. */
export function AskedAgent({ children }: { children: (agent: Agent) => ReactNode }): ReactNode {
  const id = useParam('id') ?? '';
  const query = useQuery({ ...queries.agent(id), enabled: id !== '' });
  if (query.data) return <Fragment key={id}>{children(query.data)}</Fragment>;

  const unknown = id === '' || (query.error instanceof ApiError && query.error.status === 404);
  return (
    <Page title="Agent" parent={ALL_AGENTS}>
      {unknown ? (
        <Card>
          <Empty
            icon={SearchX}
            title="There is no such agent"
            action={
              <Button component={Link} href={ALL_AGENTS.href} variant="default">
                See all agents
              </Button>
            }
          >
            {id ? `No agent has the id "${id}".` : 'The address names none.'}
          </Empty>
        </Card>
      ) : (
        <Loaded query={query} lines={5}>
          {() => null}
        </Loaded>
      )}
    </Page>
  );
}
