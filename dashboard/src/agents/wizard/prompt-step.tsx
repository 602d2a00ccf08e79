import { Anchor, Stack, Text, Textarea, TextInput } from '@mantine/core';
import type { ChangeEvent, ReactNode } from 'react';
import { Loaded } from '@/ui/loaded';
import { useCatalog } from '../reach';
import { SkillPicker } from './skill-picker';
import type { Wizard } from './use-wizard';

export function PromptStep({ wizard }: { wizard: Wizard }): ReactNode {
  const { draft, change, errorAt } = wizard;
  const catalog = useCatalog();
  const field = (name: 'name' | 'description' | 'system_prompt'): object => ({
    value: draft[name],
    error: errorAt(name),
    onChange: ({ currentTarget }: ChangeEvent<HTMLInputElement>) => change({ [name]: currentTarget.value }),
  });

  return (
    <Stack>
      <TextInput label="Name" autoComplete="off" aria-required {...field('name')} />
      <Textarea
        label="Description"
        description="Optional. Shown on its card."
        autosize
        maxRows={4}
        {...field('description')}
      />
      <Textarea
        label="System prompt"
        description="Its standing instructions. A run with no input goes by these alone."
        aria-required
        autosize
        minRows={7}
        maxRows={20}
        {...field('system_prompt')}
      />
      {draft.discovery_mode === 'free_discovery' ? (
        <Text size="sm" c="dimmed">
          {draft.skill_ids.length > 0
            ? `It starts with ${draft.skill_ids.join(', ')}, and takes up more skills as it works.`
            : 'It takes up the skills that it needs as it works.'}{' '}
          <Anchor
            component="button"
            type="button"
            inherit
            onClick={() => change({ discovery_mode: 'constrained' })}
          >
            Constrain it to skills that you pick
          </Anchor>
        </Text>
      ) : (
        <Loaded query={catalog}>{(loaded) => <SkillPicker wizard={wizard} catalog={loaded} />}</Loaded>
      )}
    </Stack>
  );
}
