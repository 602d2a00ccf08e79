'use client';

import { Stack, Text } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import { api } from '@/api/client';
import { Ask } from '@/ui/ask';
import { Page } from '@/ui/page';
import { setParams, useParam } from '@/ui/use-address';
import { ALL_AGENTS } from '../agent';
import { AdminsOnly } from './admins-only';
import { Choices } from './choices';
import { BLANK, changesOf, type Edits, type Fields } from './draft';
import { TEMPLATES } from './templates';
import { useWizard } from './use-wizard';
import { WizardForm } from './wizard-form';

const CHOICES = TEMPLATES.map(({ id, label, summary, icon }) => ({
  value: id,
  label,
  description: summary,
  icon,
}));

export function NewAgentScreen(): ReactNode {
  return (
    <Page title="New agent" parent={ALL_AGENTS}>
      <AdminsOnly>
        <NewAgent />
      </AdminsOnly>
    </Page>
  );
}

function NewAgent(): ReactNode {
  const [chosen, setChosen] = useState<{ id: string; base: Fields }>();
  const [edits, setEdits] = useState<Edits>({});
  const [offered, setOffered] = useState<string>();
  const wizard = useWizard({
    base: chosen?.base ?? BLANK,
    edits,
    onEdits: setEdits,
    steps: chosen ? [1, 2, 3] : [1],
    write: (agent) =>
      api.agents.create({ name: agent.name, system_prompt: agent.system_prompt, ...changesOf(BLANK, agent) }),
  });
  // After a reload the address still names a later step, to which choosing a template would jump.
  const strayStep = useParam('step') !== null && !chosen;
  useEffect(() => {
    if (strayStep) setParams({ step: null });
  }, [strayStep]);

  const startFrom = (id: string | undefined): void => {
    const template = TEMPLATES.find((each) => each.id === id);
    setChosen(template && { id: template.id, base: template.fields() });
    setEdits({});
    setOffered(undefined);
  };
  const choose = (id: string): void => {
    if (id !== chosen?.id) (Object.keys(edits).length > 0 ? setOffered : startFrom)(id);
  };

  return (
    <>
      <WizardForm
        wizard={wizard}
        cancelHref={ALL_AGENTS.href}
        templates={
          <Stack gap="xs">
            <Choices label="Template" choices={CHOICES} value={chosen?.id ?? null} onChange={choose} />
            <Text size="xs" c="dimmed">
              A template only fills in the next two steps, where you can change anything.
            </Text>
          </Stack>
        }
      />
      <Ask
        opened={offered !== undefined}
        title="Start again from this template?"
        action="Start again"
        onAgree={() => startFrom(offered)}
        onClose={() => setOffered(undefined)}
      >
        It replaces what you have written and chosen so far.
      </Ask>
    </>
  );
}
