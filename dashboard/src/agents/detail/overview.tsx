import { Box, Code, Grid, Stack } from '@mantine/core';
import type { Agent } from '@purser/shared-types';
import type { ReactNode } from 'react';
import { dateTime, duration } from '@/format/time';
import { count } from '@/format/words';
import { TriggerList } from '@/triggers/trigger-list';
import { Facts } from '@/ui/facts';
import { Loaded } from '@/ui/loaded';
import { Section } from '@/ui/section';
import { RelativeTime } from '@/ui/time';
import { DISCOVERY_NAMES, NOTIFICATION_NAMES } from '../agent';
import { ceilingFacts } from '../ceiling-facts';
import { useCatalog } from '../reach';
import { Equipment } from './equipment';

export function Overview({ agent }: { agent: Agent }): ReactNode {
  const { max_turns, max_tool_calls, max_tokens, timeout_seconds } = agent.limits;
  const limits = [
    count(max_turns, 'turn'),
    count(max_tool_calls, 'tool call'),
    count(max_tokens, 'token'),
    duration(timeout_seconds * 1000),
  ];

  return (
    <Grid>
      <Grid.Col span={{ base: 12, md: 7 }} miw={0}>
        <Stack>
          <Section title="System prompt">
            <Box
              role="group"
              aria-label="System prompt"
              tabIndex={0}
              fz="sm"
              mah="22rem"
              style={{ whiteSpace: 'pre-wrap', overflowY: 'auto' }}
            >
              {agent.system_prompt}
            </Box>
          </Section>
          <Section title="Skills and tools">
            <Loaded query={useCatalog()}>{(catalog) => <Equipment agent={agent} catalog={catalog} />}</Loaded>
          </Section>
        </Stack>
      </Grid.Col>
      <Grid.Col span={{ base: 12, md: 5 }} miw={0}>
        <Stack>
          <Section
            title="Triggers"
            description={agent.archived_at && 'While it is archived, no trigger starts a run.'}
          >
            <TriggerList owner={{ agent_id: agent.id }} />
          </Section>
          <Section title="Details">
            <Facts
              of={[
                ...ceilingFacts(agent),
                [
                  'Autonomous fund moves',
                  agent.allow_autonomous_fund_moves ? 'Allowed' : agent.risk_tier_max >= 3 && 'Not allowed',
                ],
                ['Discovery', DISCOVERY_NAMES[agent.discovery_mode]],
                ['Notifications', NOTIFICATION_NAMES[agent.notifications]],
                ['Limits of a run', limits.join(', ')],
                ['Id', <Code key="id">{agent.id}</Code>],
                [
                  'Version',
                  <>
                    {agent.version}, changed <RelativeTime at={agent.updated_at} />
                  </>,
                ],
                ['Created', dateTime(agent.created_at)],
              ]}
            />
          </Section>
        </Stack>
      </Grid.Col>
    </Grid>
  );
}
