import { Code, Group, Stack, Text } from '@mantine/core';
import { type Agent, hasFixedTools } from '@purser/shared-types';
import type { ReactNode } from 'react';
import { Facts } from '@/ui/facts';
import { type Catalog, findSkill, startingTools } from '../reach';

export function Equipment({ agent, catalog }: { agent: Agent; catalog: Catalog }): ReactNode {
  const roams = agent.discovery_mode === 'free_discovery';
  const tools = startingTools(agent, catalog);
  const usable = tools.filter(({ tier }) => tier <= agent.risk_tier_max);
  const above = tools.filter(({ tier }) => tier > agent.risk_tier_max);
  const missing = [
    ...agent.skill_ids.filter((id) => !findSkill(id, catalog)),
    ...agent.tool_names.filter((name) => !catalog.tools.some((tool) => tool.name === name)),
    ...agent.tool_sets.filter((set) => !catalog.tools.some((tool) => tool.set === set)),
  ];

  return (
    <Stack gap="sm">
      <Text size="sm" c="dimmed">
        {explain(agent)}
      </Text>
      <Facts
        of={[
          ['Skills', names(agent.skill_ids) ?? (!roams && 'None')],
          ['May take up', roams && (names(agent.discovery_skill_pool) ?? 'Any skill')],
          ['Tools', names(usable.map(({ name }) => name)) ?? (!roams && 'None')],
          ['Above its ceiling', names(above.map(({ name }) => name))],
          ['Not available', names(missing)],
        ]}
      />
    </Stack>
  );
}

function explain(agent: Agent): string {
  if (agent.discovery_mode === 'free_discovery') {
    return 'It takes up skills as it works, and gets their tools up to its ceiling.';
  }
  return hasFixedTools(agent)
    ? 'Its tools are listed in its definition. Skills add only their instructions.'
    : 'It keeps to these skills, and has their tools up to its ceiling.';
}

function names(all: string[]): ReactNode {
  if (all.length === 0) return null;
  return (
    <Group gap={4}>
      {[...new Set(all)].map((name) => (
        <Code key={name} miw={0}>
          {name}
        </Code>
      ))}
    </Group>
  );
}
