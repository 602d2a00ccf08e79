import { Button, Card, Group, Stack, Stepper, Title } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import Link from 'next/link';
import { type ReactNode, useRef } from 'react';
import { ErrorAlert } from '@/ui/error-alert';
import type { Step } from './faults';
import { PromptStep } from './prompt-step';
import { RulesStep } from './rules-step';
import type { Wizard } from './use-wizard';

interface Props {
  wizard: Wizard;
  /** Step 1. An agent that exists has none, and can be saved from either of the others. */
  templates?: ReactNode;
  notice?: ReactNode;
  cancelHref: string;
}

const STEPS: Record<Step, { label: string; title: string }> = {
  1: { label: 'Template', title: 'Choose a starting point' },
  2: { label: 'Prompt', title: 'Say what it should do' },
  3: { label: 'Rules', title: 'Set what it may do, and when' },
};

const REASON =
  '[data-refusal], [aria-invalid="true"], [role="radiogroup"][aria-describedby*="error"] [aria-checked="true"]';

export function WizardForm({ wizard, templates, notice, cancelHref }: Props): ReactNode {
  const { step, steps, go, next, save, saving, refusals } = wizard;
  const form = useRef<HTMLFormElement>(null);
  const isNew = templates !== undefined;

  useDidUpdate(() => {
    const target = form.current?.querySelector<HTMLElement>(REASON) ?? form.current?.querySelector('h2');
    target?.focus({ preventScroll: true });
    target?.scrollIntoView({ block: 'center' });
  }, [step, refusals]);

  return (
    <form
      ref={form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        // Enter in a field moves on, but never saves: the last step can arm a trigger.
        if (step < 3) next();
      }}
    >
      <Stack maw="48rem">
        <Stepper active={step - 1} size="xs" wrap={false} onStepClick={(index) => go((index + 1) as Step)}>
          {([1, 2, 3] as const).map((each) => (
            <Stepper.Step
              key={each}
              label={STEPS[each].label}
              aria-label={`Step ${each}: ${STEPS[each].label}`}
              aria-current={each === step ? 'step' : undefined}
              allowStepSelect={steps.includes(each)}
              disabled={!steps.includes(each)}
            />
          ))}
        </Stepper>
        {notice}
        {wizard.error && (
          <div tabIndex={-1} data-refusal>
            <ErrorAlert error={wizard.error} title="It was not saved" />
          </div>
        )}
        <Card>
          <Title order={2} mb="sm" tabIndex={-1} style={{ outline: 'none' }}>
            {STEPS[step].title}
          </Title>
          {step === 1 && templates}
          {step === 2 && <PromptStep wizard={wizard} />}
          {step === 3 && <RulesStep wizard={wizard} />}
        </Card>
        <Group gap="xs">
          <Button component={Link} href={cancelHref} variant="subtle" color="gray" mr="auto">
            Cancel
          </Button>
          {step > steps[0] && (
            <Button variant="default" onClick={() => go(step === 3 ? 2 : 1)}>
              Back
            </Button>
          )}
          {step < 3 && (
            <Button type="submit" variant={isNew ? 'filled' : 'default'} disabled={steps.length === 1}>
              Next
            </Button>
          )}
          {(step === 3 || !isNew) && (
            <Button loading={saving} onClick={save}>
              {isNew ? 'Create agent' : 'Save'}
            </Button>
          )}
        </Group>
      </Stack>
    </form>
  );
}
