import { Code, Stack, Text } from '@mantine/core';
import { INTEGRATION_KINDS, type IntegrationKind } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { LeaveDemoSteps } from '@/shell/leave-demo-steps';
import { Loaded } from '@/ui/loaded';
import { Section } from '@/ui/section';
import { IntegrationList } from './integration-list';

const TITLES: Record<IntegrationKind, string> = {
  model: 'Language model',
  market_data: 'Market data',
  account: 'Accounts',
  chain: 'Chains',
  channel: 'Channels',
};

export function IntegrationsTab(): ReactNode {
  const mode = useQuery(queries.status()).data?.mode;

  return (
    <Stack>
      {mode === 'demo' && (
        <Section title="Leave demo mode" description="Use a real model, with live prices.">
          <LeaveDemoSteps />
        </Section>
      )}
      <Text size="sm" c="dimmed">
        Purser reads these variables when it starts, from the environment or from <Code>.env</Code>. No secret
        is ever shown here.
      </Text>
      <Loaded query={useQuery(queries.integrations())} lines={6}>
        {(all) =>
          INTEGRATION_KINDS.map((kind) => (
            <Section key={kind} title={TITLES[kind]}>
              <IntegrationList integrations={all.filter((each) => each.kind === kind)} />
            </Section>
          ))
        }
      </Loaded>
    </Stack>
  );
}
