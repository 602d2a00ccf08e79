import { Badge, Checkbox, Group, SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Catalog, findSkill, toolsOf } from '../reach';
import { GapNotes } from './gap-notes';
import type { Wizard } from './use-wizard';

const MISSING = 'Not installed, or not configured. Every run drops it.';

export function SkillPicker({ wizard, catalog }: { wizard: Wizard; catalog: Catalog }): ReactNode {
  const { base, draft, change, errorAt } = wizard;
  const idOf = (written: string): string => findSkill(written, catalog)?.id ?? written;
  const rows = [
    ...catalog.skills.map((skill) => ({
      ...skill,
      tier: Math.max(1, ...toolsOf(skill, catalog).map(({ tier }) => tier)),
    })),
    ...[...new Set(base.skill_ids)]
      .filter((id) => !findSkill(id, catalog))
      .map((id) => ({ id, description: MISSING, tier: 1 })),
  ].sort((a, b) => a.tier - b.tier);

  return (
    <Stack gap="sm">
      <Checkbox.Group
        label="Skills"
        description="Each brings instructions and tools. A constrained agent has no others."
        value={draft.skill_ids.map(idOf)}
        onChange={(skill_ids) => change({ skill_ids })}
        error={errorAt('skill_ids')}
      >
        <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm" mt="sm">
          {rows.map(({ id, description, tier }) => (
            <Checkbox
              key={id}
              value={id}
              styles={{ labelWrapper: { minWidth: 0, overflowWrap: 'anywhere' } }}
              description={description}
              label={
                <Group component="span" gap={6} fw={500}>
                  {id}
                  {tier > 1 && (
                    <Badge component="span" color={tier > draft.risk_tier_max ? 'yellow' : 'gray'}>
                      Needs tier {tier}
                    </Badge>
                  )}
                </Group>
              }
            />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
      <GapNotes wizard={wizard} catalog={catalog} />
    </Stack>
  );
}
