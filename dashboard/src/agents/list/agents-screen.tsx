'use client';

import { Button, Card, Group, SegmentedControl, SimpleGrid, TextInput } from '@mantine/core';
import type { Agent } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import { Archive, Bot, Plus, Search, SearchX } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { queries } from '@/api/queries';
import { useCan } from '@/session/use-session';
import { Empty } from '@/ui/empty';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { setParams, useParam } from '@/ui/use-address';
import { AgentCard } from './agent-card';
import { ImportAgent } from './import-agent';

const MOST_WITHOUT_SEARCH = 6;

const VIEWS = [
  { value: 'active', label: 'Active' },
  { value: 'archived', label: 'Archived' },
];

export function AgentsScreen(): ReactNode {
  const isAdmin = useCan('admin');
  const archived = useParam('view') === 'archived';
  // The address follows a keystroke too late to be the field's value.
  const [search, setSearch] = useState(useParam('q') ?? '');
  const agents = useQuery(queries.agents(archived));

  return (
    <Page
      title="Agents"
      description="An agent is a system prompt, its skills and a risk ceiling. Run one by hand, or give it a trigger."
      actions={
        isAdmin && (
          <>
            <ImportAgent />
            <Button component={Link} href="/agents/new" leftSection={<Plus />}>
              New agent
            </Button>
          </>
        )
      }
    >
      <Group justify="space-between" gap="xs">
        <SegmentedControl
          aria-label="Show"
          data={VIEWS}
          value={archived ? 'archived' : 'active'}
          onChange={(view) => setParams({ view: view === 'archived' ? view : null })}
        />
        {(search !== '' || (agents.data?.length ?? 0) > MOST_WITHOUT_SEARCH) && (
          <TextInput
            type="search"
            aria-label="Search agents"
            placeholder="Search"
            leftSection={<Search />}
            flex="1 1 8rem"
            maw="18rem"
            value={search}
            onChange={({ currentTarget: { value } }) => {
              setSearch(value);
              setParams({ q: value || null });
            }}
          />
        )}
      </Group>
      <Loaded query={agents} lines={5}>
        {(all) =>
          all.length === 0 ? <NoAgents archived={archived} /> : <Cards agents={matching(all, search)} />
        }
      </Loaded>
    </Page>
  );
}

function Cards({ agents }: { agents: Agent[] }): ReactNode {
  if (agents.length === 0) {
    return (
      <Card role="status">
        <Empty icon={SearchX} title="No agent matches this search" />
      </Card>
    );
  }
  return (
    <SimpleGrid type="container" cols={{ base: 1, '38rem': 2, '60rem': 3 }}>
      {agents.map((agent) => (
        <AgentCard key={agent.id} agent={agent} />
      ))}
    </SimpleGrid>
  );
}

function NoAgents({ archived }: { archived: boolean }): ReactNode {
  const isAdmin = useCan('admin');

  return (
    <Card>
      {archived ? (
        <Empty icon={Archive} title="No archived agents">
          An agent that you archive waits here, with its history, until you restore it.
        </Empty>
      ) : (
        <Empty
          icon={Bot}
          title="No agents yet"
          action={
            isAdmin && (
              <Button component={Link} href="/agents/new">
                Create an agent
              </Button>
            )
          }
        >
          An agent can research a market, watch your holdings or propose trades for you to confirm.{' '}
          {isAdmin ? 'Start from a template; it takes a minute.' : 'An admin can create one.'}
        </Empty>
      )}
    </Card>
  );
}

function matching(agents: Agent[], search: string): Agent[] {
  const words = search.toLowerCase().split(/\s+/);
  return agents
    .filter(({ id, name, description }) => {
      const text = [id, name, description].join(' ').toLowerCase();
      return words.every((word) => text.includes(word));
    })
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}
