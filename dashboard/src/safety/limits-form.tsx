import { Button, Checkbox, Fieldset, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import type { SafetyPolicy } from '@purser/shared-types';
import type { ReactNode, SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import { ErrorAlert } from '@/ui/error-alert';
import { ApproversWarning } from './approvers-warning';
import { DefinitionCaps } from './definition-caps';
import { LimitInput } from './limit-input';
import { type LimitField, LIMITS } from './limits';
import { LoosenDialog } from './loosen-dialog';
import { useLimitsDraft } from './use-limits-draft';

export function LimitsForm({ policy }: { policy: SafetyPolicy }): ReactNode {
  const draft = useLimitsDraft(policy);
  const barStarter = draft.field('approvals_exclude_starter');

  const inputs = (...fields: LimitField[]): ReactNode => (
    <SimpleGrid cols={{ base: 2, md: 4 }} spacing="sm">
      {fields.map((field) => (
        <LimitInput key={field} draft={draft} field={field} />
      ))}
    </SimpleGrid>
  );
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (!flushSync(draft.submit))
      event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  };

  return (
    <form onSubmit={submit}>
      <Stack gap="lg">
        <Part
          title="Caps"
          hint="A move must pass every cap that covers it. An overall cap holds for real and for play money, counted apart. A day is the last 24 hours. Perps count at their notional value."
        >
          {inputs('max_move_usd', 'max_daily_usd', 'live_max_move_usd', 'live_max_daily_usd')}
        </Part>
        <Part title="Caps for one agent or workflow" hint="These hold beside the caps above.">
          <DefinitionCaps draft={draft} />
        </Part>
        <Part
          title="Trades"
          hint="Slippage is how much worse than the market a trade may fill. 100 basis points (bps) are 1%."
        >
          {inputs('max_slippage_bps', 'max_leverage', 'live_max_leverage')}
        </Part>
        <Part
          title="Approvals"
          hint="A move above this amount needs that many different people. With no amount, one confirmation always does."
        >
          {inputs('approvals_above_usd', 'approvals_required')}
          <Checkbox
            label={LIMITS.approvals_exclude_starter.name}
            description="Above the amount, they cannot be one of the approvers."
            checked={barStarter.text === 'true'}
            onChange={(event) => barStarter.set(String(event.currentTarget.checked))}
          />
          {draft.field('approvals_above_usd').text.trim() !== '' && (
            <ApproversWarning
              required={Number(draft.field('approvals_required').text)}
              barsStarter={barStarter.text === 'true'}
            />
          )}
        </Part>
        <ErrorAlert error={draft.error} />
        <Group gap="xs">
          <Button type="submit" disabled={!draft.dirty} loading={draft.saving}>
            Save limits
          </Button>
          {draft.dirty && (
            <Button variant="default" onClick={draft.discard}>
              Discard changes
            </Button>
          )}
        </Group>
      </Stack>
      <LoosenDialog draft={draft} />
    </form>
  );
}

function Part({ title, hint, children }: { title: string; hint: string; children: ReactNode }): ReactNode {
  return (
    <Fieldset variant="unstyled" legend={title} styles={{ legend: { fontWeight: 600, marginBottom: 2 } }}>
      <Stack gap="xs">
        <Text size="xs" c="dimmed" maw="46rem">
          {hint}
        </Text>
        {children}
      </Stack>
    </Fieldset>
  );
}
