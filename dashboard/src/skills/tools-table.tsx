import { Badge, Group, Text } from '@mantine/core';
import { CHAT_TOOL_SET, type ToolSummary } from '@purser/shared-types';
import type { ReactNode } from 'react';
import { TierBadge } from '@/ui/badges';
import { type Column, DataTable } from '@/ui/data-table';

const COLUMNS: Column<ToolSummary>[] = [
  {
    header: 'Tool',
    wraps: true,
    cell: ({ name, set, tier, description }) => (
      <>
        <Group gap="2px var(--mantine-spacing-xs)" mb={2}>
          <Text inherit fw={500}>
            {name}
          </Text>
          <TierBadge tier={tier} />
          {set === CHAT_TOOL_SET && <Badge color="gray">Chat only</Badge>}
        </Group>
        <Text size="sm" c="dimmed" maw="44rem">
          {description}
        </Text>
      </>
    ),
  },
  { header: 'Tool set', end: true, cell: ({ set }) => set },
];

export function ToolsTable({ tools }: { tools: ToolSummary[] }): ReactNode {
  return <DataTable label="Tools" rows={tools} rowKey={({ name }) => name} columns={COLUMNS} />;
}
