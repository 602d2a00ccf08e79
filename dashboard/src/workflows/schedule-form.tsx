import { Alert, Button, Checkbox, Fieldset, Group, Stack, Text } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import type { Workflow, WorkflowTrigger } from '@purser/shared-types';
import { useMutation } from '@tanstack/react-query';
import { Info, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '@/api/client';
import { fieldErrors } from '@/api/http';
import { blankTrigger, type FormKind, TriggerFields } from '@/triggers/trigger-fields';
import { ErrorAlert } from '@/ui/error-alert';
import { FieldMessages } from '@/ui/field-messages';
import { toast } from '@/ui/toast';
import { placeRefusals } from './schedule-refusals';
import { showRun } from './shown-run';
import { type Catalog, ceilingOf, movesFunds } from './step-tiers';

interface Props {
  workflow: Workflow;
  catalog: Catalog;
  onClose: () => void;
}

interface Row {
  key: string;
  trigger: WorkflowTrigger;
}

const KINDS: FormKind[] = ['manual', 'cron', 'once', 'event', 'price'];

const rowOf = (trigger: WorkflowTrigger): Row => ({ key: randomId(), trigger });

export function ScheduleForm({ workflow, catalog, onClose }: Props): ReactNode {
  const { id, version, steps, status, allow_autonomous_fund_moves: hadOptedIn } = workflow;
  const [rows, setRows] = useState(() => workflow.triggers.map(rowOf));
  const [ticked, setTicked] = useState(hadOptedIn);
  const triggers = rows.map(({ trigger }) => trigger);
  const isUnattended = triggers.some(({ kind }) => kind !== 'manual');
  const toolCeiling = ceilingOf(
    steps.filter(({ kind }) => kind === 'tool_call'),
    catalog,
  );
  const offersOptIn =
    hadOptedIn || (isUnattended && toolCeiling !== 4 && steps.some((step) => movesFunds(step, catalog)));
  // A tick that has left the screen is not saved.
  const optedIn = offersOptIn && ticked;
  const save = useMutation({
    mutationFn: () =>
      api.workflows.update(id, version, {
        triggers: triggers.length > 0 ? triggers : [blankTrigger('manual')],
        ...(optedIn !== hadOptedIn && {
          allow_autonomous_fund_moves: optedIn,
          confirm_autonomous_fund_moves: optedIn,
        }),
      }),
    meta: { inline: true },
    onSuccess(saved) {
      toast.done(
        `Saved as version ${saved.version}.${saved.status === 'draft' ? ' Triggers fire once it is published.' : ''}`,
      );
      for (const { message } of saved.warnings) toast.warned(message);
      showRun(null);
      onClose();
    },
  });
  const edit = (next: Row[]): void => {
    setRows(next);
    save.reset();
  };

  const errors = fieldErrors(save.error);
  const refusals = placeRefusals(errors, triggers, offersOptIn && toolCeiling === 3);

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate();
      }}
    >
      <Stack>
        <Alert color={status === 'draft' ? 'blue' : 'yellow'} icon={<Info />} role="note">
          {effectOfSaving(workflow, optedIn)}
        </Alert>
        {rows.length === 0 && <Text size="sm">With no trigger, it runs by hand only.</Text>}
        {rows.map((row, index) => (
          <Fieldset key={row.key} legend={`Trigger ${index + 1}`} p="sm" bg="transparent" miw={0}>
            <TriggerFields
              kinds={KINDS}
              value={row.trigger}
              onChange={(trigger) => edit(rows.with(index, { ...row, trigger }))}
              errors={refusals.ofTriggers[index]}
            />
            <Group justify="flex-end" mt="xs">
              <Button
                size="compact-sm"
                variant="subtle"
                color="gray"
                leftSection={<Trash2 size={14} />}
                onClick={() => edit(rows.toSpliced(index, 1))}
              >
                Remove
              </Button>
            </Group>
          </Fieldset>
        ))}
        <Button
          variant="default"
          w="fit-content"
          leftSection={<Plus />}
          onClick={() => edit([...rows, rowOf(blankTrigger('cron'))])}
        >
          Add a trigger
        </Button>
        {offersOptIn && (
          <Checkbox
            label="Allow autonomous fund moves"
            description="Runs that a trigger starts may then propose spot trades. A person still confirms every trade."
            checked={optedIn}
            onChange={({ currentTarget }) => {
              setTicked(currentTarget.checked);
              save.reset();
            }}
            error={
              refusals.ofOptIn.length > 0 &&
              `${[...new Set(refusals.ofOptIn)].join(' ')} Tick this to allow it.`
            }
          />
        )}
        <FieldMessages kind="error" title="It was not saved" messages={refusals.others} />
        {errors.length === 0 && <ErrorAlert error={save.error} title="It was not saved" />}
        <Group justify="flex-end" gap="xs">
          {errors.length > refusals.others.length && (
            <Text size="sm" c="var(--mantine-color-error)" role="alert" mr="auto">
              It was not saved. See above.
            </Text>
          )}
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" loading={save.isPending}>
            Save
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

function effectOfSaving({ status, allow_autonomous_fund_moves }: Workflow, optedIn: boolean): string {
  if (status === 'draft')
    return 'Triggers fire only once the workflow is published. It is a draft now, so saving starts nothing.';
  return optedIn && !allow_autonomous_fund_moves
    ? 'Allowing fund moves makes the workflow a draft again. Its triggers will not fire until you publish it.'
    : 'The workflow is published, so these triggers take effect as soon as you save.';
}
