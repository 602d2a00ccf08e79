import { Anchor, Card, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { Empty } from '@/ui/empty';
import { Loaded } from '@/ui/loaded';
import { matches } from './catalog';
import { SearchField, useSearch } from './search-field';
import { ToolsTable } from './tools-table';

export function ToolsTab(): ReactNode {
  const search = useSearch();

  return (
    <Stack>
      <SearchField label="Search tools" />
      <Card>
        <Loaded query={useQuery(queries.tools())} lines={6}>
          {(tools) => {
            const found = tools
              .filter(({ name, set, description }) => matches(search, [name, set, description]))
              .toSorted((one, other) => one.tier - other.tier || one.set.localeCompare(other.set));
            if (found.length === 0) return <Empty icon={Search} title="No tool matches this search" />;
            return <ToolsTable tools={found} />;
          }}
        </Loaded>
      </Card>
      <Text size="sm" c="dimmed">
        A tool that needs an outside service is listed once that is{' '}
        <Anchor component={Link} href="/settings?tab=integrations" inherit>
          configured
        </Anchor>
        .
      </Text>
    </Stack>
  );
}
