import { Code, List, Stack, Text } from '@mantine/core';
import { INTEGRATION_KINDS, type IntegrationKind } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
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
      {mode === 'demo' && <LeaveDemo />}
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

function LeaveDemo(): ReactNode {
  return (
    <Section title="Leave demo mode" description="Use a real model, with live prices.">
      <List type="ordered" size="sm" spacing={6}>
        <List.Item>
          Copy <Code>.env.example</Code> to <Code>.env</Code>, where you start Purser.
        </List.Item>
        <List.Item>
          Set <Code>PURSER_MODEL</Code>, with <Code>OPENAI_API_KEY</Code> or, for a local server,{' '}
          <Code>OPENAI_BASE_URL</Code>. Prices turn live too, unless <Code>PURSER_MARKET_DATA</Code> is set to{' '}
          <Code>simulated</Code>.
        </List.Item>
        <List.Item>Start Purser again. Your agents stay, and trades still use play money.</List.Item>
      </List>
    </Section>
  );
}
